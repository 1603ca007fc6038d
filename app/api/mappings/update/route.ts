import { updateMapping } from '@/lib/contract/endpoints/mappings';
import { route } from '@/lib/http/route';
import { remap } from '@/lib/imports/remap';

export const POST = route(updateMapping, async ({ actor, body }) => ({
  success: true as const,
  import_id: await remap(actor, body),
}));
