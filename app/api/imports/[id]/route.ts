import { getAudit } from '@/lib/http/endpoints/audit';
import { eraseImport, nameSender } from '@/lib/http/endpoints/imports';
import { route } from '@/lib/http/route';
import { importAudit } from '@/lib/hub/imports/audit';
import { setSender } from '@/lib/hub/imports/list';
import { erase } from '@/lib/hub/imports/undo';

export const GET = route(getAudit, ({ actor, params }) => importAudit(actor, params.id));

export const PATCH = route(nameSender, ({ actor, params, body }) => setSender(actor, params.id, body.sender));

export const DELETE = route(eraseImport, async ({ actor, params }) => {
  await erase(actor, params.id);
  return { success: true as const };
});
