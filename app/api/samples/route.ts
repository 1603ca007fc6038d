import { loadSamples } from '@/lib/http/endpoints/uploads';
import { route } from '@/lib/http/route';
import { importSamples } from '@/lib/hub/imports/samples';

export const POST = route(loadSamples, ({ actor }) => importSamples(actor));
