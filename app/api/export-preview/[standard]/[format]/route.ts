import { getExportPreview } from '@/lib/contract/endpoints/exports';
import { previewExport } from '@/lib/exports/preview';
import { route } from '@/lib/http/route';

export const POST = route(getExportPreview, ({ actor, params, body }) => previewExport(actor, { ...params, ...body }));
