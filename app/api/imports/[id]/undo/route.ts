import { undoImport } from '@/lib/contract/endpoints/imports';
import { route } from '@/lib/http/route';
import { undo } from '@/lib/imports/undo';

export const POST = route(undoImport, ({ actor, params }) => undo(actor, params.id));
