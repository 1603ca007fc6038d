import { rerunImport } from '@/lib/contract/endpoints/audit';
import { answerJob } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';
import { importAudit } from '@/lib/imports/audit';
import { queueOnImport } from '@/lib/imports/open-import';
import { rerunJob } from '@/lib/imports/rerun';

export const POST = route(rerunImport, async ({ actor, params: { id }, body, request }) =>
  answerJob(request, await queueOnImport(actor, rerunJob, { id, ...body }), () => importAudit(actor, id)),
);
