import { previewReplacement } from '@/lib/contract/endpoints/ranges';
import { route } from '@/lib/http/route';
import { previewNames } from '@/lib/share-classes/replace-in-names';

export const POST = route(previewReplacement, ({ actor, body }) => previewNames(actor, body));
