import { attachment } from '@/lib/http/download';
import { getReport } from '@/lib/http/endpoints/audit';
import { route } from '@/lib/http/route';
import { importReport } from '@/lib/hub/imports/report';

export const GET = route(getReport, async ({ actor, params }) =>
  attachment(await importReport(actor, params.id, params.format)),
);
