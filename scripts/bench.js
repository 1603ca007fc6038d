import { installed, run } from './project.js';
import { makeReady } from './ready.js';

makeReady();
run(process.execPath, [installed('tsx/dist/cli.mjs'), 'bench/run.ts', ...process.argv.slice(2)]);
