import { replaceInNames } from '@/lib/contract/endpoints/ranges';
import { route } from '@/lib/http/route';
import { replaceNames } from '@/lib/share-classes/replace-in-names';

export const POST = route(replaceInNames, ({ actor, body }) => replaceNames(actor, body));
