import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const ON_DATABASE = ['tests/{services,accounts,http}/**/*.test.ts'];
const EMBEDDED_ONLY = ['tests/services/embedded.test.ts'];
const ON_WORKER = ['tests/jobs/**/*.test.ts'];
const ON_BUILD = ['tests/server/**/*.test.ts'];
const UNDER_FAULTS = ['tests/faults/**/*.test.ts'];
const ON_TARBALL = ['tests/package/**/*.test.ts'];

const WORKER_SET_UP = 'tests/support/worker-set-up.ts';
const DATABASE_SET_UP = 'tests/support/database-set-up.ts';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    setupFiles: ['tests/support/settings-set-up.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'stages',
          // These files share their modules, which halves their time. A test must restore any clock or setting it changes.
          isolate: false,
          include: ['tests/**/*.test.ts'],
          exclude: [...ON_DATABASE, ...ON_WORKER, ...ON_BUILD, ...UNDER_FAULTS, ...ON_TARBALL],
        },
      },
      { extends: true, test: { name: 'worker', include: ON_WORKER, globalSetup: [WORKER_SET_UP] } },
      {
        extends: true,
        test: {
          name: 'database',
          include: ON_DATABASE,
          exclude: process.env.TEST_DATABASE_URL ? EMBEDDED_ONLY : [],
          globalSetup: [WORKER_SET_UP, DATABASE_SET_UP],
          // Each file starts the embedded engine anew, and ends before optimising its WebAssembly would pay.
          execArgv: ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up'],
        },
      },
      {
        extends: true,
        test: { name: 'server', include: ON_BUILD, globalSetup: [DATABASE_SET_UP] },
      },
      {
        extends: true,
        test: { name: 'faults', include: UNDER_FAULTS, globalSetup: [DATABASE_SET_UP] },
      },
      { extends: true, test: { name: 'package', include: ON_TARBALL } },
    ],
  },
});
