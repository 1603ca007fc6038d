import type { z } from 'zod';
import type { AnswerOf, Endpoint } from '@/lib/contract/endpoint';

export const TOKEN_KEY = 'token';

/** Fired on the window when a call that needs a session is refused for lack of one. */
export const SESSION_OVER = 'hub:session-over';

type Part<Name extends string, Schema> = Schema extends z.ZodType ? Record<Name, z.input<Schema>> : unknown;

export type Input<E extends Endpoint> = Part<'params', E['params']> &
  Part<'query', E['query']> &
  Part<'body', E['body']>;

interface AnyInput {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
}

/** A failed call. `status` is 0 when the server was not reached, and `detail` is the server's own text, if any. */
export class CallError extends Error {
  constructor(
    readonly status: number,
    readonly detail?: string,
  ) {
    super(detail ?? `The request failed (${status || 'no connection'}).`);
  }
}

/** Every refusal passes through here, so that an ended session is noticed whichever call meets it. */
export function refusal({ access }: Endpoint, status: number, detail?: string): CallError {
  if (status === 401 && access !== 'public') dispatchEvent(new Event(SESSION_OVER));
  return new CallError(status, detail);
}

/** No answer, or that of a proxy whose server is down. */
const UNREACHED = [0, 502, 503, 504];

/** The server's text where it gave one, else the cause where that is known, else the screen's own text. */
export function errorText(error: unknown, fallback: string): string {
  if (!(error instanceof CallError)) return fallback;
  if (error.detail) return error.detail;
  return UNREACHED.includes(error.status) ? 'The server could not be reached. Please try again in a moment.' : fallback;
}

export function authorization(): Record<string, string> {
  const token = localStorage.getItem(TOKEN_KEY);
  return token ? { authorization: `Bearer ${token}` } : {};
}

function searchParams(values: object): URLSearchParams {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== null);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

export function urlOf({ path }: Endpoint, { params = {}, query = {} }: AnyInput): string {
  const search = searchParams(query).toString();
  return (
    path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(params[name]))) + (search && `?${search}`)
  );
}

async function send(endpoint: Endpoint, input: AnyInput): Promise<Response> {
  const { body } = input;
  const isJson = body !== undefined && !endpoint.encoding;
  const response = await fetch(urlOf(endpoint, input), {
    method: endpoint.method,
    headers: { ...authorization(), ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson
      ? JSON.stringify(body)
      : endpoint.encoding === 'form'
        ? searchParams(body as object)
        : (body as BodyInit),
  }).catch(() => {
    throw new CallError(0);
  });
  if (response.ok) return response;
  const answer: { detail?: string } = await response.json().catch(() => ({}));
  throw refusal(endpoint, response.status, answer.detail);
}

export async function call<E extends Endpoint>(endpoint: E, input: Input<E>): Promise<AnswerOf<E>> {
  return (await send(endpoint, input as AnyInput)).json();
}

export async function fetchFile<E extends Endpoint>(endpoint: E, input: Input<E>): Promise<Blob> {
  return (await send(endpoint, input as AnyInput)).blob();
}

function saveFile(content: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Calls an endpoint that answers with a file, and saves it under the name that the server gave. */
export async function download<E extends Endpoint>(endpoint: E, input: Input<E>): Promise<void> {
  const response = await send(endpoint, input as AnyInput);
  const name = /filename\*=UTF-8''([^;]+)/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  saveFile(await response.blob(), decodeURIComponent(name ?? 'download'));
}
