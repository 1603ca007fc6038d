import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Apart from the tests, because the recording writes into the source. */
export default defineConfig({
  root,
  resolve: { alias: { '@': root } },
  test: {
    include: ['tests/examples/record.ts'],
    testTimeout: 600_000,
    hookTimeout: 120_000,
    setupFiles: ['tests/support/settings-set-up.ts'],
    globalSetup: ['tests/support/worker-set-up.ts', 'tests/support/database-set-up.ts'],
  },
});
