import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_FROM, fingerprint } from './fingerprint.js';
import { installed, ROOT, run } from './project.js';

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
const packagesIn = (lockfile) => (existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {});

/**
 * npm lists what it installed in a lockfile of its own, which it writes last.
 * @returns {boolean}
 */
function isInstalled() {
  const present = packagesIn(installed('.package-lock.json'));
  return Object.entries(packagesIn(join(ROOT, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || optional || (present[path]?.version === version && existsSync(join(ROOT, path))),
  );
}

/** @returns {boolean} */
const isBuilt = () =>
  existsSync(join(ROOT, '.next', 'BUILD_ID')) &&
  existsSync(BUILT_FROM) &&
  readFileSync(BUILT_FROM, 'utf8') === fingerprint();

/**
 * Installs and builds, each only when it is missing or out of date.
 * @returns {void}
 */
export function makeReady() {
  if (!isInstalled()) {
    console.log('Installing packages...');
    // NODE_ENV=production would leave out the build's tools, and `npm pack --dry-run` everything.
    run('npm', ['ci', '--include=dev', '--no-dry-run', '--loglevel=error']);
  }
  if (!isBuilt()) {
    console.log('Building. This happens once, and again when the code changes...');
    run(process.execPath, ['scripts/build.js']);
  }
}
