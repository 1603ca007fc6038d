import { createLayout, listLayouts } from '@/lib/contract/endpoints/layouts';
import { layoutsOf, saveLayout } from '@/lib/exports/layouts/saved-layouts';
import { route } from '@/lib/http/route';

export const GET = route(listLayouts, ({ actor }) => layoutsOf(actor));

export const POST = route(createLayout, ({ actor, body }) => saveLayout(actor, body));
