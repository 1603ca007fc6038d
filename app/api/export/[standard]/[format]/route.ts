import { exportData } from '@/lib/contract/endpoints/exports';
import { exportFile } from '@/lib/exports/export';
import { attachment } from '@/lib/http/attachment';
import { route } from '@/lib/http/route';

export const POST = route(exportData, async ({ actor, params, body }) =>
  attachment(await exportFile(actor, { ...params, ...body })),
);
