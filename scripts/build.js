import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleCommandLine, bundleWorker } from './bundle.js';
import { BUILT_FROM, fingerprint } from './fingerprint.js';
import { unlinkExternals } from './portable.js';
import { installed, ROOT, run } from './project.js';

const sources = fingerprint();
const dist = join(ROOT, 'dist');
rmSync(dist, { recursive: true, force: true });
// The worker comes first, as Next traces it into its serverless output.
await Promise.all([bundleWorker(dist), bundleCommandLine(dist)]);
run(process.execPath, [installed('next/dist/bin/next'), 'build'], {
  NEXT_TELEMETRY_DISABLED: '1',
  NODE_ENV: 'production',
});
// Vercel assembles its functions from the traces, which name the links.
if (!process.env.VERCEL) unlinkExternals(join(ROOT, '.next'));
writeFileSync(BUILT_FROM, sources);
