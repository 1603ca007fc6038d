/// <reference types="vite/client" />
import type { Endpoint } from '@/lib/contract/endpoint';
import type { RouteHandler } from '@/lib/http/route';

const FILES = import.meta.glob<Record<string, unknown>>(['/app/api/**/route.ts', '!/app/api/*unknown*/route.ts']);
const METHOD = /^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)$/;

const pathOf = (file: string) => file.replace(/^\/app|\/route\.ts$/g, '').replace(/\[(\w+)\]/g, '{$1}');

/** Every handler under app/api, by its method and its file's path: `POST /api/imports/{id}/undo`. */
export async function allRoutes() {
  const routes = new Map<string, RouteHandler>();
  for (const [file, load] of Object.entries(FILES)) {
    for (const [name, handler] of Object.entries(await load())) {
      if (METHOD.test(name)) routes.set(`${name} ${pathOf(file)}`, handler as RouteHandler);
    }
  }
  return routes;
}

export interface RouteInput {
  token?: string;
  params?: Record<string, string>;
  query?: Record<string, string>;
  /** Sent as the endpoint's encoding says. A multipart or binary body is given ready-made. */
  body?: unknown;
  headers?: Record<string, string>;
}

function encode({ encoding }: Endpoint, body: unknown) {
  if (body === undefined) return undefined;
  if (encoding === 'form') return new URLSearchParams(body as Record<string, string>);
  return encoding ? (body as BodyInit) : JSON.stringify(body);
}

/** Calls an endpoint's route handler in this process, as the server would. */
export async function send(endpoint: Endpoint, { token, params = {}, query, body, headers }: RouteInput = {}) {
  const { method, path } = endpoint;
  const load = Object.entries(FILES).find(([file]) => pathOf(file) === path)?.[1];
  if (!load) throw new Error(`No route file serves ${path}.`);
  const url = `http://hub.test${path.replace(/\{(\w+)\}/g, (_, name) => params[name] ?? '')}?${new URLSearchParams(query)}`;
  const request = new Request(url, {
    method,
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    body: encode(endpoint, body),
  });
  const response = await ((await load())[method] as RouteHandler)(request, { params: Promise.resolve(params) });
  const bytes = Buffer.from(await response.arrayBuffer());
  const text = bytes.toString();
  const data = response.headers.get('content-type')?.includes('application/json') ? JSON.parse(text) : undefined;
  return { status: response.status, headers: response.headers, bytes, text, data };
}
