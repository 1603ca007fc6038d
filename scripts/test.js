import { installed, run } from './project.js';
import { makeReady } from './ready.js';

makeReady();
const { ensureChromium } = await import('./chromium.js');
ensureChromium();
// The faults need a PostgreSQL server and the package a registry, so each has a script of its own.
const projects = ['stages', 'worker', 'database', 'server'].map((name) => `--project=${name}`);
run(process.execPath, [installed('vitest/vitest.mjs'), 'run', ...projects]);
run(process.execPath, [installed('@playwright/test/cli.js'), 'test']);
