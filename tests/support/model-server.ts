import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll } from 'vitest';

export function reply(response: ServerResponse, content: string) {
  const choices = [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content } }];
  response
    .setHeader('content-type', 'application/json')
    .end(JSON.stringify({ id: 'a', created: 0, model: 'stand-in', choices }));
}

/** A local server behind the real SDK, for the tests of one file. Returns the way to get its base URL. */
export function useModelServer(
  answer: (request: { options: object; system: string; columns: object[] }, response: ServerResponse) => void,
) {
  const server = createServer(async (request, response) => {
    const { messages, ...options } = await json(request);
    answer({ options, system: messages[0].content, columns: JSON.parse(messages.at(-1).content).columns }, response);
  });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });
  return () => `http://127.0.0.1:${server.address().port}/v1`;
}
