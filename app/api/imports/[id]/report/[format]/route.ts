import { getReport } from '@/lib/contract/endpoints/audit';
import { attachment } from '@/lib/http/attachment';
import { route } from '@/lib/http/route';
import { importReport } from '@/lib/imports/report';

export const GET = route(getReport, async ({ actor, params }) =>
  attachment(await importReport(actor, params.id, params.format)),
);
