import type { z } from 'zod';
import type { Endpoint } from '@/lib/contract/endpoint';
import { HubError } from '@/lib/contract/error';
import { refuseUnknown } from './unknown-names';

const MOST_JSON_BYTES = 4 * 1024 * 1024;

export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  status: 400 | 422,
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  // A message written for people is a sentence that stands alone; Zod's own need the field's name.
  const describe = ({ path, message }: z.core.$ZodIssue): string =>
    path.length > 0 && /^(Invalid (input|option|string|UUID|ISO|key)|Too |Unrecognized)/.test(message)
      ? `${path.join('.')}: ${message}`
      : message;
  const faults = result.error.issues.slice(0, 3).map(describe);
  throw new HubError(
    status,
    faults.reduce((text, fault) => text + (text.endsWith('.') ? ' ' : '; ') + fault),
  );
}

export async function readBytes(request: Request, mostBytes: number): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  const reader = request.body?.getReader();
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    size += part.value.length;
    if (size > mostBytes) throw new HubError(413, `The request is over the limit of ${mostBytes / 1024 / 1024} MB.`);
    parts.push(part.value);
  }
  return Buffer.concat(parts);
}

/** PostgreSQL stores neither NUL characters nor half a surrogate pair. */
export const storable = (text: string): string => text.replaceAll('\0', '').replace(/\p{Surrogate}/gu, '\uFFFD');

export const storableFields = (fields: [string, string][]): Record<string, string> =>
  Object.fromEntries(fields.map(([name, value]) => [name, storable(value)]));

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text || '{}', (_key, value: unknown) => (typeof value === 'string' ? storable(value) : value));
  } catch {
    throw new HubError(400, 'The request body is not valid JSON.');
  }
}

export async function readBody(endpoint: Endpoint, request: Request): Promise<unknown> {
  const { body, encoding } = endpoint;
  if (!body || encoding === 'multipart' || encoding === 'binary') return undefined;
  const text = (await readBytes(request, MOST_JSON_BYTES)).toString();
  const input = encoding === 'form' ? storableFields([...new URLSearchParams(text)]) : parseJson(text);
  refuseUnknown(endpoint, 'body', input);
  return validate(body, input, 422);
}
