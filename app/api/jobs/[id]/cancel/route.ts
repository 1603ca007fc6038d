import { cancelJob } from '@/lib/contract/endpoints/jobs';
import { followJobs } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';
import { cancelImportJob } from '@/lib/imports/jobs';

export const POST = route(cancelJob, ({ actor, params }) => cancelImportJob(actor, params.id).finally(followJobs));
