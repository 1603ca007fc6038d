import { attachment } from '@/lib/http/download';
import { getRequestSheet } from '@/lib/http/endpoints/gaps';
import { route } from '@/lib/http/route';
import { requestSheetFor } from '@/lib/hub/funds/request-sheet';

export const POST = route(getRequestSheet, async ({ actor, body }) => attachment(await requestSheetFor(actor, body)));
