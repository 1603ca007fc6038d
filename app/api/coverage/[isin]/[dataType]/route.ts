import { getReadiness } from '@/lib/http/endpoints/coverage';
import { route } from '@/lib/http/route';
import { readinessOf } from '@/lib/hub/coverage';

export const GET = route(getReadiness, ({ actor, params }) => readinessOf(actor, params.isin, params.dataType));
