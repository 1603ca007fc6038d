import { listSenders } from '@/lib/http/endpoints/imports';
import { route } from '@/lib/http/route';
import { sendersOf } from '@/lib/hub/imports/list';

export const GET = route(listSenders, ({ actor }) => sendersOf(actor));
