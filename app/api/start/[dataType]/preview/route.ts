import { previewStart } from '@/lib/http/endpoints/gaps';
import { route } from '@/lib/http/route';
import { outlook } from '@/lib/hub/funds/start';

export const POST = route(previewStart, ({ actor, params, body }) => outlook(actor, params.dataType, body));
