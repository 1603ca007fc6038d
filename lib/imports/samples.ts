import { readFile } from 'node:fs/promises';
import type { Actor } from '@/lib/accounts/authorize';
import { limitUploads } from '@/lib/accounts/rate-limits';
import type { UploadAnswer } from '@/lib/contract/endpoints/uploads';
import { shippedPath } from '@/lib/runtime/paths';
import { STANDARDS } from '@/lib/standards/standards';
import { importUpload } from './upload';

const SAMPLE_FILES = Object.values(STANDARDS).flatMap(({ sampleFile }) => sampleFile ?? []);

export async function importSamples(actor: Actor): Promise<UploadAnswer> {
  await limitUploads(actor);
  const files = SAMPLE_FILES.map((name) => ({ name, read: () => readFile(shippedPath('samples', name)) }));
  return importUpload(actor, { dataType: 'detect', files, fields: {} });
}
