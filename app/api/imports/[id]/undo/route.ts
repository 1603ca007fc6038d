import { undoImport } from '@/lib/http/endpoints/imports';
import { route } from '@/lib/http/route';
import { undo } from '@/lib/hub/imports/undo';

export const POST = route(undoImport, ({ actor, params }) => undo(actor, params.id));
