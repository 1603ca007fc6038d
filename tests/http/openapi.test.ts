import { expect, it } from 'vitest';
import { getOpenApi } from '@/lib/contract/endpoints/reference';
import { allRoutes, send } from '../support/routes';

const { data: document, text } = await send(getOpenApi);
const operations = Object.entries<object>(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ name: `${method.toUpperCase()} ${path}`, ...operation })),
);

it('describes every route, and nothing else', async () => {
  expect(document.openapi).toBe('3.1.0');
  expect(operations.map(({ name }) => name).sort()).toEqual([...(await allRoutes()).keys()].sort());
});

it('gives each operation an id of its own, and declares its path parameters', () => {
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  for (const { name, parameters = [] } of operations) {
    const declared = parameters
      .filter((parameter) => parameter.in === 'path')
      .map((parameter) => `{${parameter.name}}`);
    expect(declared, name).toEqual(name.match(/\{\w+\}/g) ?? []);
  }
});

it('refers only to schemas that it defines', () => {
  const referred = new Set([...text.matchAll(/#\/components\/schemas\/(\w+)/g)].map(([, name]) => name));
  expect([...referred].sort()).toEqual(Object.keys(document.components.schemas).sort());
});
