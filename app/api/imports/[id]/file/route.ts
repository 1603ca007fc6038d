import { getOriginal } from '@/lib/contract/endpoints/imports';
import { attachment } from '@/lib/http/attachment';
import { route } from '@/lib/http/route';
import { downloadOriginal } from '@/lib/imports/original';

export const GET = route(getOriginal, async ({ actor, params }) =>
  attachment(await downloadOriginal(actor, params.id)),
);
