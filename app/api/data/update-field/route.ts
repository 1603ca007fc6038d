import { updateField } from '@/lib/contract/endpoints/coverage';
import { route } from '@/lib/http/route';
import { editField } from '@/lib/share-classes/edit-field';

export const POST = route(updateField, ({ actor, body }) => editField(actor, body));
