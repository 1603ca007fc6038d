import { getPreview } from '@/lib/http/endpoints/audit';
import { route } from '@/lib/http/route';
import { importPreview } from '@/lib/hub/imports/preview';

export const GET = route(getPreview, ({ actor, params, query }) => importPreview(actor, params.id, query));
