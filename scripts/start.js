import { makeReady } from './ready.js';

makeReady();
// In this same process, so that a signal reaches the server itself.
process.argv.splice(2, 0, 'serve');
await import(new URL('../dist/fund-data-hub.js', import.meta.url).href);
