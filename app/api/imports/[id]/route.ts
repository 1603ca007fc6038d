import { getAudit } from '@/lib/contract/endpoints/audit';
import { eraseImport, nameSender } from '@/lib/contract/endpoints/imports';
import { deliveriesHolding } from '@/lib/deliveries/archive';
import { answerJob } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';
import { importAudit } from '@/lib/imports/audit';
import { queueOnImport } from '@/lib/imports/open-import';
import { setSender } from '@/lib/imports/senders';
import { eraseJob } from '@/lib/imports/undo';

export const GET = route(getAudit, ({ actor, params }) => importAudit(actor, params.id));

export const PATCH = route(nameSender, ({ actor, params, body }) => setSender(actor, params.id, body.sender));

export const DELETE = route(eraseImport, async ({ actor, params, request }) => {
  const held = await deliveriesHolding(actor, { import_id: params.id });
  return answerJob(request, await queueOnImport(actor, eraseJob, params), () => ({ success: true as const, ...held }));
});
