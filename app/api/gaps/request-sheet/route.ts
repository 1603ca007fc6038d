import { getRequestSheet } from '@/lib/contract/endpoints/gaps';
import { requestSheetFor } from '@/lib/exports/request-sheet';
import { attachment } from '@/lib/http/attachment';
import { route } from '@/lib/http/route';

export const POST = route(getRequestSheet, async ({ actor, body }) => attachment(await requestSheetFor(actor, body)));
