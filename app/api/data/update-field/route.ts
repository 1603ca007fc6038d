import { updateField } from '@/lib/http/endpoints/coverage';
import { route } from '@/lib/http/route';
import { editField } from '@/lib/hub/edit-field';

export const POST = route(updateField, ({ actor, body }) => editField(actor, body));
