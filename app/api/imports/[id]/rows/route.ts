import { getPreview } from '@/lib/contract/endpoints/audit';
import { route } from '@/lib/http/route';
import { importPreview } from '@/lib/imports/preview';

export const GET = route(getPreview, ({ actor, params, query }) => importPreview(actor, params.id, query));
