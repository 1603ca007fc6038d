// These scripts are plain JavaScript, as they run before anything is installed.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a program in the project's folder, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {boolean}
 */
export function attempt(program, args, env = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = program === 'npm' && process.platform === 'win32';
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', shell, env: { ...process.env, ...env } }).status === 0;
}

/**
 * Like `attempt`, but a failure ends this process too. The program has already said why.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {void}
 */
export function run(program, args, env) {
  if (attempt(program, args, env)) return;
  console.error(`Failed: ${program} ${args.join(' ')}`);
  process.exit(1);
}

/**
 * @param {string} path A script's path inside node_modules.
 * @returns {string}
 */
export const installed = (path) => join(ROOT, 'node_modules', path);
