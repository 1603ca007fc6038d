import { listJobs } from '@/lib/contract/endpoints/jobs';
import { followJobs } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';
import { unfinishedJobs } from '@/lib/imports/jobs';

export const GET = route(listJobs, ({ actor }) => unfinishedJobs(actor).finally(followJobs));
