import { getCoverage, listFunds } from '@/lib/contract/endpoints/coverage';
import { route } from '@/lib/http/route';
import { coverage } from '@/lib/share-classes/coverage';
import { fundList } from '@/lib/share-classes/fund-list';

export const GET = route(getCoverage, ({ actor, query }) => coverage(actor, query));

export const POST = route(listFunds, ({ actor, body }) => fundList(actor, body));
