import { getDefaults, putDefaults } from '@/lib/http/endpoints/gaps';
import { route } from '@/lib/http/route';
import { defaultsOf, saveDefaults } from '@/lib/hub/defaults';

export const GET = route(getDefaults, ({ actor }) => defaultsOf(actor));

export const PUT = route(putDefaults, ({ actor, body }) => saveDefaults(actor, body));
