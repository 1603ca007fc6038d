import { runJobs } from '@/lib/contract/endpoints/jobs';
import { runJobsForCron } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';

export const GET = route(runJobs, ({ request }) => runJobsForCron(request));
