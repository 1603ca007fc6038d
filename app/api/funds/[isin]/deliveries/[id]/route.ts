import { getToldValues } from '@/lib/contract/endpoints/deliveries';
import { whatWasTold } from '@/lib/deliveries/told';
import { route } from '@/lib/http/route';

export const GET = route(getToldValues, ({ actor, params }) => whatWasTold(actor, params.isin, params.id));
