import { undoUpload } from '@/lib/contract/endpoints/documents';
import { deliveriesHolding } from '@/lib/deliveries/archive';
import { answerJob } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';
import { queueOnUpload } from '@/lib/imports/whole-upload/files';
import { undoUploadJob } from '@/lib/imports/whole-upload/undo';

export const POST = route(undoUpload, async ({ actor, params, request }) => {
  const held = await deliveriesHolding(actor, { upload_id: params.id });
  const job = await queueOnUpload(actor, undoUploadJob, params.id, {});
  return answerJob(request, job, (undone) => ({ success: true as const, undone: Number(undone), ...held }));
});
