import { deleteUniverseRow, putUniverseRow } from '@/lib/contract/endpoints/universe';
import { route } from '@/lib/http/route';
import { dropFromUniverse, putInUniverse } from '@/lib/universe/universe';

export const PUT = route(putUniverseRow, async ({ actor, params, body: { is_new, ...row } }) => {
  await putInUniverse(actor, { ...params, ...row }, is_new);
  return { success: true as const };
});

export const DELETE = route(deleteUniverseRow, async ({ actor, params }) => {
  await dropFromUniverse(actor, params.isin);
  return { success: true as const };
});
