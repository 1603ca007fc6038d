import { dismissScopeChanges, listScopeChanges } from '@/lib/contract/endpoints/conflicts';
import { route } from '@/lib/http/route';
import { dismissChanges, scopeChangesOf } from '@/lib/share-classes/conflicts';

export const GET = route(listScopeChanges, ({ actor, query }) => scopeChangesOf(actor, query));

export const DELETE = route(dismissScopeChanges, async ({ actor }) => {
  await dismissChanges(actor);
  return { success: true as const };
});
