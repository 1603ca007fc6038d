import { downloadByLink } from '@/lib/contract/endpoints/deliveries';
import { linkedFile } from '@/lib/deliveries/open-link';
import { attachment } from '@/lib/http/attachment';
import { route } from '@/lib/http/route';

export const GET = route(downloadByLink, async ({ params, query }) =>
  attachment(await linkedFile(query.token, params.index)),
);
