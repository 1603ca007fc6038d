import { listSelections, saveSelection } from '@/lib/contract/endpoints/selections';
import { route } from '@/lib/http/route';
import { keepSelection, savedSelections } from '@/lib/share-classes/saved-selections';

export const GET = route(listSelections, ({ actor }) => savedSelections(actor));

export const POST = route(saveSelection, ({ actor, body }) => keepSelection(actor, body));
