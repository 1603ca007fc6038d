import { getDefaults, putDefaults } from '@/lib/contract/endpoints/gaps';
import { route } from '@/lib/http/route';
import { defaultsOf, saveDefaults } from '@/lib/share-classes/defaults';

export const GET = route(getDefaults, ({ actor }) => defaultsOf(actor));

export const PUT = route(putDefaults, ({ actor, body }) => saveDefaults(actor, body));
