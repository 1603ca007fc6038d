import { createApiKey, listApiKeys } from '@/lib/accounts/api-keys';
import { createKey, firmKeys } from '@/lib/contract/endpoints/firms';
import { route } from '@/lib/http/route';

export const GET = route(firmKeys, ({ actor }) => listApiKeys(actor));

export const POST = route(createKey, ({ actor, body }) => createApiKey(actor, body.name));
