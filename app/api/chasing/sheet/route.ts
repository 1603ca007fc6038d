import { getChaseSheet } from '@/lib/contract/endpoints/chasing';
import { attachment } from '@/lib/http/attachment';
import { route } from '@/lib/http/route';
import { chaseSheet } from '@/lib/universe/chase';

export const POST = route(getChaseSheet, async ({ actor, body }) => attachment(await chaseSheet(actor, body)));
