import { countSelection } from '@/lib/contract/endpoints/selections';
import { route } from '@/lib/http/route';
import { countOf } from '@/lib/share-classes/saved-selections';

export const POST = route(countSelection, async ({ actor, body }) => ({ count: await countOf(actor, body.selection) }));
