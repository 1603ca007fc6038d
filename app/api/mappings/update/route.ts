import { updateMapping } from '@/lib/contract/endpoints/mappings';
import { answerJob } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';
import { remap } from '@/lib/imports/remap';

export const POST = route(updateMapping, async ({ actor, body, request }) => {
  const answer = (id: unknown): { success: true; import_id: string | null } => ({
    success: true,
    import_id: id as string | null,
  });
  const job = await remap(actor, body);
  return job ? answerJob(request, job, answer) : answer(null);
});
