import { confirmImport } from '@/lib/contract/endpoints/audit';
import { route } from '@/lib/http/route';
import { importAudit } from '@/lib/imports/audit';
import { confirmHeld } from '@/lib/imports/rerun';

export const POST = route(confirmImport, async ({ actor, params, body }) => {
  await confirmHeld(actor, params.id, body.columns);
  return importAudit(actor, params.id);
});
