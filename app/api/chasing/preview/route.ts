import { previewChase } from '@/lib/contract/endpoints/chasing';
import { route } from '@/lib/http/route';
import { previewOfChase } from '@/lib/universe/chase';

export const POST = route(previewChase, ({ actor, body }) => previewOfChase(actor, body));
