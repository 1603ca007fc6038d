import { updateFields } from '@/lib/contract/endpoints/funds';
import { route } from '@/lib/http/route';
import { editSelection } from '@/lib/share-classes/edit-selection';

export const POST = route(updateFields, async ({ actor, body }) => ({
  success: true as const,
  updated: await editSelection(actor, body),
}));
