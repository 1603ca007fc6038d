import { loadSamples } from '@/lib/contract/endpoints/uploads';
import { route } from '@/lib/http/route';
import { answerUpload } from '@/lib/http/upload';
import { queueSamples } from '@/lib/imports/samples';

export const POST = route(loadSamples, async ({ actor, request }) => answerUpload(request, await queueSamples(actor)));
