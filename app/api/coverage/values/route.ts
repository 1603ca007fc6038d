import { getColumnValues } from '@/lib/contract/endpoints/coverage';
import { route } from '@/lib/http/route';
import { columnValues } from '@/lib/share-classes/fund-list';

export const GET = route(getColumnValues, ({ actor, query }) => columnValues(actor, query));
