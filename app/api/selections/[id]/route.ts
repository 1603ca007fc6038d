import { deleteSelection } from '@/lib/contract/endpoints/selections';
import { route } from '@/lib/http/route';
import { forgetSelection } from '@/lib/share-classes/saved-selections';

export const DELETE = route(deleteSelection, async ({ actor, params }) => {
  await forgetSelection(actor, params.id);
  return { success: true as const };
});
