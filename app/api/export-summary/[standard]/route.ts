import { getExportSummary } from '@/lib/http/endpoints/exports';
import { route } from '@/lib/http/route';
import { exportSummary } from '@/lib/hub/export';

export const POST = route(getExportSummary, ({ actor, params, body }) =>
  exportSummary(actor, params.standard, body.isins),
);
