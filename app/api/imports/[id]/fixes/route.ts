import { applyFixes, getFixes } from '@/lib/http/endpoints/audit';
import { route } from '@/lib/http/route';
import { importAudit } from '@/lib/hub/imports/audit';
import { applyPickedFixes, listFixes } from '@/lib/hub/imports/fixes';

export const GET = route(getFixes, ({ actor, params }) => listFixes(actor, params.id));

export const POST = route(applyFixes, async ({ actor, params, body }) => {
  await applyPickedFixes(actor, params.id, body.fixes);
  return importAudit(actor, params.id);
});
