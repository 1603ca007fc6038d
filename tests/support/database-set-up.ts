import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { EMPTY_DATABASE } from './scratch';

/** A first start of the embedded engine takes seconds, so tests copy a folder that has had it. */
export default async function setUp() {
  if (existsSync(EMPTY_DATABASE)) return;
  const { PGlite } = await import('@electric-sql/pglite');
  mkdirSync(dirname(EMPTY_DATABASE), { recursive: true });
  const draft = mkdtempSync(`${dirname(EMPTY_DATABASE)}/draft-`);
  await (await PGlite.create(draft)).close();
  // Another run may have finished first.
  if (existsSync(EMPTY_DATABASE)) rmSync(draft, { recursive: true });
  else renameSync(draft, EMPTY_DATABASE);
}
