import { previewFields } from '@/lib/contract/endpoints/funds';
import { route } from '@/lib/http/route';
import { presentValuesOf } from '@/lib/share-classes/edit-selection';

export const POST = route(previewFields, ({ actor, body }) => presentValuesOf(actor, body));
