// Runs one built function as a serverless host does: in its own folder, through its `handler`. Prints the answer.
const { once } = require('node:events');
const { createServer } = require('node:http');
const { resolve } = require('node:path');

const { entry, path, init } = JSON.parse(process.argv[2]);
const context = { waitUntil: () => {}, requestMeta: { relativeProjectDir: '.' } };

async function call() {
  require(resolve('node_modules/next/dist/build/adapter/setup-node-env.external.js'));
  const { handler } = await require(resolve(entry));
  if (entry.endsWith('middleware.js')) return handler(new Request(`http://hub.test${path}`, init), context);
  const server = createServer((request, response) => handler(request, response, context));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return fetch(`http://127.0.0.1:${server.address().port}${path}`, { ...init, redirect: 'manual' });
}

call().then(async (response) => {
  process.send({ status: response.status, text: await response.text() }, () => process.exit(0));
});
