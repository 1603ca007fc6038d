import { openApiDocument } from '@/lib/http/openapi';

/** The part of JSON Schema that the page shows. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  enum?: unknown[];
  anyOf?: Schema[];
  allOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  default?: unknown;
  description?: string;
}

export type Content = Record<string, { schema: Schema; example?: unknown }>;

export interface Operation {
  method: string;
  path: string;
  operationId: string;
  tags: string[];
  summary: string;
  description?: string;
  'x-callers': string;
  'x-codeSamples'?: { source: string }[];
  parameters?: { name: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: { 200: { content: Content } };
}

export function operationsByTag(): [string, Operation[]][] {
  const operations = Object.entries(openApiDocument().paths ?? {}).flatMap(([path, methods]) =>
    Object.entries(methods).map(
      ([method, operation]): Operation => ({ ...operation, method: method.toUpperCase(), path }),
    ),
  );
  const tags = new Set(operations.flatMap((operation) => operation.tags));
  return [...tags].map((tag) => [tag, operations.filter((operation) => operation.tags.includes(tag))]);
}

export const namedSchemas = (): [string, Schema][] =>
  Object.entries((openApiDocument().components?.schemas ?? {}) as Record<string, Schema>).sort(([a], [b]) =>
    a.localeCompare(b),
  );
