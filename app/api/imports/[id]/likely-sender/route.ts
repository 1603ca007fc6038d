import { suggestSender } from '@/lib/contract/endpoints/senders';
import { route } from '@/lib/http/route';
import { likelySender } from '@/lib/universe/likely-sender';

export const GET = route(suggestSender, ({ actor, params }) => likelySender(actor, params.id));
