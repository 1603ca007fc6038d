import { OpenAPIRegistry, OpenApiGeneratorV31, type RouteConfig } from '@asteasolutions/zod-to-openapi';
import { z } from 'zod';
import type { Access, Endpoint } from '@/lib/contract/endpoint';
import * as audit from '@/lib/contract/endpoints/audit';
import * as auth from '@/lib/contract/endpoints/auth';
import * as chasing from '@/lib/contract/endpoints/chasing';
import * as conflicts from '@/lib/contract/endpoints/conflicts';
import * as coverage from '@/lib/contract/endpoints/coverage';
import * as deliveries from '@/lib/contract/endpoints/deliveries';
import * as disagreements from '@/lib/contract/endpoints/disagreements';
import * as documents from '@/lib/contract/endpoints/documents';
import * as exporting from '@/lib/contract/endpoints/exports';
import * as firms from '@/lib/contract/endpoints/firms';
import * as funds from '@/lib/contract/endpoints/funds';
import * as gaps from '@/lib/contract/endpoints/gaps';
import * as health from '@/lib/contract/endpoints/health';
import * as imports from '@/lib/contract/endpoints/imports';
import * as jobs from '@/lib/contract/endpoints/jobs';
import * as layouts from '@/lib/contract/endpoints/layouts';
import * as mappings from '@/lib/contract/endpoints/mappings';
import * as ranges from '@/lib/contract/endpoints/ranges';
import * as recipients from '@/lib/contract/endpoints/recipients';
import * as reference from '@/lib/contract/endpoints/reference';
import * as secondFactor from '@/lib/contract/endpoints/second-factor';
import * as selections from '@/lib/contract/endpoints/selections';
import * as senders from '@/lib/contract/endpoints/senders';
import * as universe from '@/lib/contract/endpoints/universe';
import * as uploads from '@/lib/contract/endpoints/uploads';
import { description, version } from '@/package.json';
import { curlOf, exampleOf } from './examples';

export type OpenApiDocument = ReturnType<OpenApiGeneratorV31['generateDocument']>;

const MODULES = [
  auth,
  secondFactor,
  uploads,
  jobs,
  imports,
  audit,
  mappings,
  coverage,
  funds,
  selections,
  ranges,
  conflicts,
  disagreements,
  documents,
  gaps,
  exporting,
  recipients,
  deliveries,
  layouts,
  universe,
  senders,
  chasing,
  firms,
  health,
  reference,
];

const CALLERS: Record<Access, string> = {
  public: 'Anyone',
  member: 'Any user of the firm, or an API key',
  session: 'Any user of the firm, even before setting up a required second factor, but no API key',
  person: 'Any user of the firm, but no API key',
  admin: "The firm's admins",
};

const BODY_TYPES = {
  json: 'application/json',
  form: 'application/x-www-form-urlencoded',
  multipart: 'multipart/form-data',
  binary: 'application/octet-stream',
};

const BYTES = { type: 'string', format: 'binary' } as const;

const failure = z.object({ detail: z.string().describe('The cause, for a person') }).meta({ id: 'Error' });

const isEndpoint = (value: unknown): value is Endpoint =>
  typeof value === 'object' && value !== null && 'access' in value && 'path' in value;

function operationOf(name: string, endpoint: Endpoint): RouteConfig & { 'x-callers': string } {
  const { method, path, tag, summary, access, params, query, body, encoding = 'json', answer } = endpoint;
  const example = exampleOf(endpoint);
  const content =
    'download' in answer
      ? Object.fromEntries(answer.download.map((type) => [type, { schema: BYTES }]))
      : { 'application/json': { schema: answer, example: example?.answer } };
  return {
    method: method.toLowerCase() as RouteConfig['method'],
    path,
    operationId: name,
    tags: [tag],
    summary,
    description: endpoint.description,
    security: access === 'public' ? [] : [{ bearer: [] }],
    'x-callers': CALLERS[access],
    ...(example && { 'x-codeSamples': [{ lang: 'Shell', source: curlOf(endpoint, example) }] }),
    request: {
      params,
      query,
      body: body && {
        content: { [BODY_TYPES[encoding]]: { schema: encoding === 'binary' ? BYTES : body, example: example?.body } },
      },
    },
    responses: {
      200: { description: 'Done', content },
      ...(endpoint.job && {
        202: {
          description: 'Queued, for a request with the header `Prefer: respond-async`',
          content: { 'application/json': { schema: z.object({ [endpoint.job]: z.uuid() }) } },
        },
      }),
      default: {
        description:
          "400 or 422 for a bad request, 401, 403, 404 (also for another firm's things), 409, 413, 429 or 503",
        content: { 'application/json': { schema: failure } },
      },
    },
  };
}

function generate(): OpenApiDocument {
  const registry = new OpenAPIRegistry();
  registry.registerComponent('securitySchemes', 'bearer', {
    type: 'http',
    scheme: 'bearer',
    description: 'The `access_token` of a login, or an API key',
  });
  for (const [name, value] of MODULES.flatMap((module) => Object.entries(module))) {
    if (isEndpoint(value)) registry.registerPath(operationOf(name, value));
  }
  return new OpenApiGeneratorV31(registry.definitions).generateDocument({
    openapi: '3.1.0',
    info: { title: 'Data Hub', version, description },
    servers: [{ url: '/' }],
  });
}

let document: OpenApiDocument | undefined;

/** Generated from the definitions that the routes validate with. */
export function openApiDocument(): OpenApiDocument {
  document ??= generate();
  return document;
}
