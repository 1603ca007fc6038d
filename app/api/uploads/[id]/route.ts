import { getUpload } from '@/lib/contract/endpoints/jobs';
import { followJobs } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';
import { uploadState } from '@/lib/imports/upload';

export const GET = route(getUpload, ({ actor, params }) => uploadState(actor, params.id).finally(followJobs));
