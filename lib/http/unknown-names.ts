import { z } from 'zod';
import type { Endpoint } from '@/lib/contract/endpoint';
import { HubError } from '@/lib/contract/error';

/** The specification's account calls, to which a client may send a whole form. */
const LENIENT =
  /^\/api\/(auth\/(login|register|resend-verification|verify-email|forgot-password|reset-password|me)|firms\/(my-firm|my-firm\/users|invite-user|accept-invitation))$/;

/** The properties of the input, at any depth, that the schema would silently drop. */
export function unknownNames(schema: z.core.$ZodType, input: unknown, path = ''): string[] {
  if (typeof input !== 'object' || input === null) return [];
  if (schema instanceof z.ZodPipe) return unknownNames(schema.in, input, path);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault) {
    return unknownNames(schema.unwrap(), input, path);
  }
  if (schema instanceof z.ZodUnion) {
    const fitting = schema.options.filter((option) => z.safeParse(option, input).success);
    return fitting.map((option) => unknownNames(option, input, path)).sort((a, b) => a.length - b.length)[0] ?? [];
  }
  return Object.entries(input).flatMap(([name, value]) => {
    const inner = `${path}${name}.`;
    if (schema instanceof z.ZodArray) return unknownNames(schema.element, value, inner);
    if (schema instanceof z.ZodRecord) return unknownNames(schema.valueType, value, inner);
    if (!(schema instanceof z.ZodObject)) return [];
    const known = Object.hasOwn(schema.shape, name) ? schema.shape[name] : schema.def.catchall;
    return known ? unknownNames(known, value, inner) : [path + name];
  });
}

const NOTHING = z.object({});

/** A mistyped option would otherwise give its default: `isin` for `isins` would export everything. */
export function refuseUnknown(endpoint: Endpoint, part: 'query' | 'body', input: unknown): void {
  const schema = endpoint[part] ?? NOTHING;
  const [first] = LENIENT.test(endpoint.path) ? [] : unknownNames(schema, input);
  if (first === undefined) return;
  const [status, kind] = part === 'query' ? ([400, 'query parameter'] as const) : ([422, 'property'] as const);
  const known = schema instanceof z.ZodObject && !first.includes('.') ? Object.keys(schema.shape) : undefined;
  const hint = known ? ` This call takes ${known.join(', ') || 'none'}.` : '';
  throw new HubError(status, `Unknown ${kind} "${first.slice(0, 100)}".${hint}`);
}
