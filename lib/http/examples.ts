import type { Endpoint } from '@/lib/contract/endpoint';
import recorded from './examples.json';

/** One call that was made on the sample data. `npm run examples` records them all again. */
export interface Example {
  /** With its parameters filled in, and its query. */
  path: string;
  /** As JSON. In a multipart form, a file is `@` and its name. */
  body?: unknown;
  /** The JSON answer with its lists cut short, or the name of the file that was downloaded. */
  answer: unknown;
}

export const exampleOf = ({ method, path }: Endpoint): Example | undefined =>
  (recorded as Record<string, Example>)[`${method} ${path}`];

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function bodyOptions({ encoding }: Endpoint, body: unknown): string[] {
  if (body === undefined) return [];
  if (!encoding) return [`--json ${quoted(JSON.stringify(body))}`];
  if (encoding === 'binary') return [`--data-binary ${quoted(String(body))}`];
  const option = encoding === 'form' ? '--data-urlencode' : '--form';
  return Object.entries(body as object).map(([name, value]) => `${option} ${quoted(`${name}=${value}`)}`);
}

/** The example as a command, for a shell in which HUB is the hub's address and TOKEN a key or a login's token. */
export function curlOf(endpoint: Endpoint, { path, body }: Example): string {
  return [
    `curl -X ${endpoint.method} "$HUB${path}"`,
    ...(endpoint.access === 'public' ? [] : ['-H "Authorization: Bearer $TOKEN"']),
    ...bodyOptions(endpoint, body),
    ...('download' in endpoint.answer ? ['--remote-name --remote-header-name'] : []),
  ].join(' \\\n  ');
}
