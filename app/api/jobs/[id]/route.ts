import { getJob } from '@/lib/contract/endpoints/jobs';
import { followJobs } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';
import { jobState } from '@/lib/imports/jobs';

export const GET = route(getJob, ({ actor, params }) => jobState(actor, params.id).finally(followJobs));
