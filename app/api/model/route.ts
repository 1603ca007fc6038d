import { getModelStatus } from '@/lib/contract/endpoints/firms';
import { route } from '@/lib/http/route';
import { modelStatus } from '@/lib/imports/model-status';

export const GET = route(getModelStatus, modelStatus);
