import { openLink } from '@/lib/contract/endpoints/deliveries';
import { linkedDelivery } from '@/lib/deliveries/open-link';
import { route } from '@/lib/http/route';

export const GET = route(openLink, ({ query }) => linkedDelivery(query.token));
