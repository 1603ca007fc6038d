import { testConnection } from '@/lib/contract/endpoints/recipients';
import { tryConnection } from '@/lib/deliveries/sftp/test-connection';
import { route } from '@/lib/http/route';

export const POST = route(testConnection, ({ actor, params, body }) => tryConnection(actor, params.id, body.host_key));
