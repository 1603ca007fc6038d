import { CHUNK_BYTES, putChunk } from '@/lib/contract/endpoints/uploads';
import { readBytes } from '@/lib/http/request';
import { route } from '@/lib/http/route';
import { saveChunk } from '@/lib/imports/chunks';

export const PUT = route(putChunk, async ({ actor, params, request }) => {
  await saveChunk(actor, params.id, params.index, await readBytes(request, CHUNK_BYTES));
  return { success: true as const };
});
