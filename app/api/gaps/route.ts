import { getGaps } from '@/lib/http/endpoints/gaps';
import { route } from '@/lib/http/route';
import { gapsOf } from '@/lib/hub/funds/gaps';

export const GET = route(getGaps, ({ actor }) => gapsOf(actor));
