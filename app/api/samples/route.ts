import { loadSamples } from '@/lib/contract/endpoints/uploads';
import { route } from '@/lib/http/route';
import { importSamples } from '@/lib/imports/samples';

export const POST = route(loadSamples, ({ actor }) => importSamples(actor));
