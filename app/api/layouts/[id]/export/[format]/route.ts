import { exportLayout } from '@/lib/contract/endpoints/layouts';
import { exportInLayout } from '@/lib/exports/layouts/export-in-layout';
import { attachment } from '@/lib/http/attachment';
import { route } from '@/lib/http/route';

export const POST = route(exportLayout, async ({ actor, params, body }) =>
  attachment(await exportInLayout(actor, params.id, { format: params.format, ...body })),
);
