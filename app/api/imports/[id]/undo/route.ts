import { undoImport } from '@/lib/contract/endpoints/imports';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { deliveriesHolding } from '@/lib/deliveries/archive';
import { answerJob } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';
import { queueOnImport } from '@/lib/imports/open-import';
import { undoJob } from '@/lib/imports/undo';

export const POST = route(undoImport, async ({ actor, params, request }) => {
  const held = await deliveriesHolding(actor, { import_id: params.id });
  const job = await queueOnImport(actor, undoJob, params);
  return answerJob(request, job, (summary) => ({ ...(summary as ImportSummary), ...held }));
});
