import { startRecords } from '@/lib/contract/endpoints/gaps';
import { route } from '@/lib/http/route';
import { start } from '@/lib/share-classes/start';

export const POST = route(startRecords, ({ actor, params, body }) => start(actor, params.dataType, body));
