import { getExportSummary } from '@/lib/contract/endpoints/exports';
import { exportSummary } from '@/lib/exports/preview';
import { route } from '@/lib/http/route';

export const POST = route(getExportSummary, ({ actor, params, body }) => exportSummary(actor, params.standard, body));
