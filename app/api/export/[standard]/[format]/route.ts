import { attachment } from '@/lib/http/download';
import { exportData } from '@/lib/http/endpoints/exports';
import { route } from '@/lib/http/route';
import { exportFile } from '@/lib/hub/export';

export const POST = route(exportData, async ({ actor, params, body }) =>
  attachment(await exportFile(actor, { ...params, ...body })),
);
