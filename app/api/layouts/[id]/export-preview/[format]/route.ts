import { getLayoutContents } from '@/lib/contract/endpoints/layouts';
import { makeLayoutExport } from '@/lib/exports/layouts/export-in-layout';
import { exportPreviewOf } from '@/lib/exports/preview';
import { route } from '@/lib/http/route';

export const POST = route(getLayoutContents, async ({ actor, params, body }) =>
  exportPreviewOf(await makeLayoutExport(actor.firmId, params.id, { format: params.format, ...body })),
);
