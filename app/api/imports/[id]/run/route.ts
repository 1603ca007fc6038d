import { rerunImport } from '@/lib/contract/endpoints/audit';
import { route } from '@/lib/http/route';
import { importAudit } from '@/lib/imports/audit';
import { rerun } from '@/lib/imports/rerun';

export const POST = route(rerunImport, async ({ actor, params, body }) => {
  await rerun(actor, params.id, body);
  return importAudit(actor, params.id);
});
