import { layoutFromExample } from '@/lib/contract/endpoints/layouts';
import { readBytes } from '@/lib/http/request';
import { route } from '@/lib/http/route';
import { LIMITS } from '@/lib/read/limits';
import { proposeLayout } from '@/lib/universe/own-files';

export const POST = route(layoutFromExample, async ({ actor, request }) =>
  proposeLayout(actor, await readBytes(request, LIMITS.fileBytes)),
);
