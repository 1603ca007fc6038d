import { getOpenApi } from '@/lib/http/endpoints/reference';
import { openApiDocument } from '@/lib/http/openapi';
import { route } from '@/lib/http/route';

export const GET = route(getOpenApi, () => ({ ...openApiDocument() }));
