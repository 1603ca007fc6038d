import { getSettings, putSettings } from '@/lib/contract/endpoints/uploads';
import { route } from '@/lib/http/route';
import { firmSettings, saveFirmSettings } from '@/lib/imports/firm-settings';

export const GET = route(getSettings, ({ actor }) => firmSettings(actor));

export const PUT = route(putSettings, ({ actor, body }) => saveFirmSettings(actor, body));
