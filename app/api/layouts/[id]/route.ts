import { deleteLayout, replaceLayout } from '@/lib/contract/endpoints/layouts';
import { removeLayout, saveLayout } from '@/lib/exports/layouts/saved-layouts';
import { route } from '@/lib/http/route';

export const PUT = route(replaceLayout, ({ actor, params, body }) => saveLayout(actor, body, params.id));

export const DELETE = route(deleteLayout, async ({ actor, params }) => {
  await removeLayout(actor, params.id);
  return { success: true as const };
});
