import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { type Actor, authorize, type Person } from '@/lib/accounts/authorize';
import { stayAwakeUntilIdle } from '@/lib/accounts/stay-awake';
import type { AnswerOf, Endpoint, Parsed } from '@/lib/contract/endpoint';
import { HubError } from '@/lib/contract/error';
import { type Failure, failureOf } from '@/lib/jobs/failure';
import { log } from '@/lib/runtime/log';
import { readBody, storableFields, validate } from './request';
import { refuseUnknown } from './unknown-names';

type ActorOf<E extends Endpoint> = {
  public: undefined;
  member: Actor;
  session: Person;
  person: Person;
  admin: Person;
}[E['access']];

export interface Call<E extends Endpoint> {
  actor: ActorOf<E>;
  params: Parsed<E['params']>;
  query: Parsed<E['query']>;
  body: E['encoding'] extends 'multipart' | 'binary' ? undefined : Parsed<E['body']>;
  request: Request;
}

export type RouteHandler = ((request: Request, context: { params: Promise<unknown> }) => Promise<Response>) & {
  endpoint: Endpoint;
};

/** What a caller may learn of a failure. Anything unforeseen is logged, and answered without internals. */
export function publicError(error: unknown, requestId?: string): Failure {
  if (!(error instanceof HubError)) log.error({ requestId, err: error }, 'request failed');
  return failureOf(error);
}

async function parseCall<E extends Endpoint>(endpoint: E, request: Request, params: unknown): Promise<Call<E>> {
  const part = (schema: z.ZodType | undefined, texts: [string, string][]): unknown =>
    schema && validate(schema, storableFields(texts), 400);
  const actor = endpoint.access === 'public' ? undefined : await authorize(request, endpoint.access);
  const query = [...new URL(request.url).searchParams];
  refuseUnknown(endpoint, 'query', Object.fromEntries(query));
  return {
    actor,
    params: part(endpoint.params, Object.entries(params ?? {})),
    query: part(endpoint.query, query),
    body: await readBody(endpoint, request),
    request,
  } as Call<E>;
}

/** Guards and validates a call, and turns its result or its error into the response. */
export function route<E extends Endpoint>(
  endpoint: E,
  handle: (call: Call<E>) => Promise<AnswerOf<E> | Response> | AnswerOf<E> | Response,
): RouteHandler {
  const handler = async (request: Request, context: { params: Promise<unknown> }): Promise<Response> => {
    const requestId = randomUUID();
    const started = performance.now();
    stayAwakeUntilIdle();
    let response: Response;
    try {
      const answer = await handle(await parseCall(endpoint, request, await context.params));
      response = answer instanceof Response ? answer : Response.json(answer);
    } catch (error) {
      const { status, detail } = publicError(error, requestId);
      response = Response.json({ detail }, { status, headers: error instanceof HubError ? error.headers : {} });
    }
    // Next neither reads nor cancels the answer to a caller who has left, and a download holds a file open.
    if (request.signal.aborted) await response.body?.cancel();
    response.headers.set('x-request-id', requestId);
    if (!response.headers.has('cache-control')) response.headers.set('cache-control', 'no-store');
    // The path's template, not the URL: queries hold addresses and links hold tokens.
    const ms = Math.round(performance.now() - started);
    log.info({ requestId, method: endpoint.method, path: endpoint.path, status: response.status, ms }, 'request');
    return response;
  };
  return Object.assign(handler, { endpoint });
}
