import { z } from 'zod';
import { endpoint } from '../endpoint';

export const getOpenApi = endpoint({
  method: 'GET',
  path: '/api/openapi.json',
  tag: 'Service',
  summary: 'This API as an OpenAPI 3.1 document',
  access: 'public',
  answer: z.looseObject({ openapi: z.string() }),
});
