import { previewMapping } from '@/lib/contract/endpoints/mappings';
import { route } from '@/lib/http/route';
import { previewRemap } from '@/lib/imports/remap';

export const POST = route(previewMapping, ({ actor, body }) => previewRemap(actor, body));
