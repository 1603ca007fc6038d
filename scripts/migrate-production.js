// The last step of a build at Vercel. A preview holds unreleased migrations, and may have been given the real database.
import { run } from './project.js';

if (process.env.VERCEL_ENV === 'production') run(process.execPath, ['dist/fund-data-hub.js', 'migrate']);
else console.log('This is not a production deployment, so the database is left as it is.');
