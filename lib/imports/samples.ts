import { readFile } from 'node:fs/promises';
import type { Actor } from '@/lib/accounts/authorize';
import { limitUploads } from '@/lib/accounts/rate-limits';
import type { JobRow } from '@/lib/jobs/lines';
import { shippedPath } from '@/lib/runtime/paths';
import { STANDARDS } from '@/lib/standards/standards';
import { queueUpload } from './upload';

const SAMPLE_FILES = Object.values(STANDARDS).flatMap(({ sampleFile }) => sampleFile ?? []);

export async function queueSamples(actor: Actor): Promise<JobRow> {
  await limitUploads(actor);
  const files = SAMPLE_FILES.map((name) => ({ name, read: () => readFile(shippedPath('samples', name)) }));
  return queueUpload(actor, { dataType: 'detect', files, fields: {} });
}
