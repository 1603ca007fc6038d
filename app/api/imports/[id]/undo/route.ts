import { undoImport } from '@/lib/contract/endpoints/imports';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { answerJob } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';
import { queueOnImport } from '@/lib/imports/open-import';
import { undoJob } from '@/lib/imports/undo';

export const POST = route(undoImport, async ({ actor, params, request }) =>
  answerJob(request, await queueOnImport(actor, undoJob, params), (summary) => summary as ImportSummary),
);
