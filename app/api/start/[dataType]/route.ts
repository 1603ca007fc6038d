import { startRecords } from '@/lib/http/endpoints/gaps';
import { route } from '@/lib/http/route';
import { start } from '@/lib/hub/funds/start';

export const POST = route(startRecords, ({ actor, params, body }) => start(actor, params.dataType, body));
