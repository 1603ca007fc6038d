import { previewLayout } from '@/lib/contract/endpoints/layouts';
import { previewOfLayout } from '@/lib/exports/layouts/preview-layout';
import { route } from '@/lib/http/route';

export const POST = route(previewLayout, ({ actor, body }) => previewOfLayout(actor, body));
