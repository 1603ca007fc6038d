import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleWorker } from '../../scripts/bundle.js';
import { ROOT } from '../../scripts/project.js';

/** Bundles the worker into a HUB_ROOT of this run's own, so that no other run or running server is disturbed. */
export default async function setUp() {
  const root = mkdtempSync(join(tmpdir(), 'hub-root-'));
  for (const shipped of ['db', 'samples', 'node_modules'])
    symlinkSync(join(ROOT, shipped), join(root, shipped), 'junction');
  writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
  await bundleWorker(join(root, 'dist'));
  process.env.HUB_ROOT = root;
  return () => rmSync(root, { recursive: true, force: true });
}
