import { previewStart } from '@/lib/contract/endpoints/gaps';
import { route } from '@/lib/http/route';
import { outlook } from '@/lib/share-classes/start';

export const POST = route(previewStart, ({ actor, params, body }) => outlook(actor, params.dataType, body));
