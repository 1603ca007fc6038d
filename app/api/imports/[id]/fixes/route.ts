import { applyFixes, getFixes } from '@/lib/contract/endpoints/audit';
import { answerJob } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';
import { importAudit } from '@/lib/imports/audit';
import { fixJob, listFixes } from '@/lib/imports/fixes';
import { queueOnImport } from '@/lib/imports/open-import';

export const GET = route(getFixes, ({ actor, params }) => listFixes(actor, params.id));

export const POST = route(applyFixes, async ({ actor, params: { id }, body, request }) =>
  answerJob(request, await queueOnImport(actor, fixJob, { id, picks: body.fixes }), () => importAudit(actor, id)),
);
