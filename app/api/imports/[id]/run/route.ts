import { rerunImport } from '@/lib/http/endpoints/audit';
import { route } from '@/lib/http/route';
import { importAudit } from '@/lib/hub/imports/audit';
import { rerun } from '@/lib/hub/imports/rerun';

export const POST = route(rerunImport, async ({ actor, params, body }) => {
  await rerun(actor, params.id, body);
  return importAudit(actor, params.id);
});
