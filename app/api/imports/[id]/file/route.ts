import { attachment } from '@/lib/http/download';
import { getOriginal } from '@/lib/http/endpoints/imports';
import { route } from '@/lib/http/route';
import { downloadOriginal } from '@/lib/hub/imports/original';

export const GET = route(getOriginal, async ({ actor, params }) =>
  attachment(await downloadOriginal(actor, params.id)),
);
