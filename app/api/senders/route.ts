import { listSenders } from '@/lib/contract/endpoints/imports';
import { route } from '@/lib/http/route';
import { sendersOf } from '@/lib/imports/senders';

export const GET = route(listSenders, ({ actor }) => sendersOf(actor));
