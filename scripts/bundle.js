import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './project.js';

/** @type {import('esbuild').BuildOptions} */
const FOR_NODE = {
  absWorkingDir: ROOT,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  chunkNames: 'chunks/[name]-[hash]',
  logLevel: 'error',
  // Bundled CommonJS packages still expect these two.
  define: { __dirname: 'import.meta.dirname' },
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
};

/**
 * The worker needs nothing from node_modules, so that a serverless host only has to copy its folder.
 * @param {string} dist
 * @returns {Promise<void>}
 */
export async function bundleWorker(dist) {
  await build({ ...FOR_NODE, entryPoints: { thread: 'lib/wiring/worker-thread.ts' }, outdir: join(dist, 'worker') });
  // The embedded engine's thread, which no such host runs.
  const engine = { entryPoints: { database: 'db/embedded/thread.ts' }, external: ['@electric-sql/pglite'] };
  await build({ ...FOR_NODE, ...engine, outdir: join(dist, 'worker') });
}

/**
 * @param {string} dist
 * @returns {Promise<void>}
 */
export async function bundleCommandLine(dist) {
  // These find files of their own beside their code.
  const external = ['next', '@electric-sql/pglite', '@node-rs/argon2', 'ssh2'];
  await build({ ...FOR_NODE, entryPoints: ['bin/fund-data-hub.ts'], outdir: dist, external });
}
