import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project.js';

const FOLDERS = ['app', 'bin', 'db', 'lib', 'public', 'samples', 'scripts'];
const FILES = [
  'instrumentation.ts',
  'middleware.ts',
  'next.config.ts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];

/** Holds the fingerprint of the sources that the last finished build was made from. */
export const BUILT_FROM = join(ROOT, 'dist', 'built-from');

/**
 * A hash of all that a build is made from. Times of change would not survive a checkout or a copy.
 * @returns {string}
 */
export function fingerprint() {
  const inFolders = FOLDERS.filter((folder) => existsSync(join(ROOT, folder))).flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const name of [...FILES, ...inFolders].sort()) {
    const path = join(ROOT, name);
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) hash.update(`\0${name}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}
