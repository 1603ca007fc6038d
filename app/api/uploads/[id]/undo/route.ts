import { undoUpload } from '@/lib/contract/endpoints/documents';
import { answerJob } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';
import { queueOnUpload } from '@/lib/imports/whole-upload/files';
import { undoUploadJob } from '@/lib/imports/whole-upload/undo';

export const POST = route(undoUpload, async ({ actor, params, request }) =>
  answerJob(request, await queueOnUpload(actor, undoUploadJob, params.id, {}), (undone) => ({
    success: true as const,
    undone: Number(undone),
  })),
);
