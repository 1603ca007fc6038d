import { answerUploadQuestion, listUploadQuestions } from '@/lib/contract/endpoints/documents';
import { answerJob } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';
import { queueOnUpload } from '@/lib/imports/whole-upload/files';
import { sharedAnswerJob, uploadQuestions } from '@/lib/imports/whole-upload/questions';

export const GET = route(listUploadQuestions, ({ actor, params }) => uploadQuestions(actor, params.id));

export const POST = route(answerUploadQuestion, async ({ actor, params, body, request }) =>
  answerJob(request, await queueOnUpload(actor, sharedAnswerJob, params.id, body), () => ({ success: true as const })),
);
