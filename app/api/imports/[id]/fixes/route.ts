import { applyFixes, getFixes } from '@/lib/contract/endpoints/audit';
import { route } from '@/lib/http/route';
import { importAudit } from '@/lib/imports/audit';
import { applyPickedFixes, listFixes } from '@/lib/imports/fixes';

export const GET = route(getFixes, ({ actor, params }) => listFixes(actor, params.id));

export const POST = route(applyFixes, async ({ actor, params, body }) => {
  await applyPickedFixes(actor, params.id, body.fixes);
  return importAudit(actor, params.id);
});
