import { confirmImport } from '@/lib/contract/endpoints/audit';
import { answerJob } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';
import { importAudit } from '@/lib/imports/audit';
import { queueOnImport } from '@/lib/imports/open-import';
import { confirmJob } from '@/lib/imports/rerun';

export const POST = route(confirmImport, async ({ actor, params: { id }, body, request }) =>
  answerJob(request, await queueOnImport(actor, confirmJob, { id, names: body.columns }), () => importAudit(actor, id)),
);
