import { previewUniverse } from '@/lib/contract/endpoints/universe';
import { readBytes } from '@/lib/http/request';
import { route } from '@/lib/http/route';
import { LIMITS } from '@/lib/read/limits';
import { previewOfUniverse } from '@/lib/universe/own-files';

export const POST = route(previewUniverse, async ({ actor, query, request }) =>
  previewOfUniverse(actor, await readBytes(request, LIMITS.fileBytes), query),
);
