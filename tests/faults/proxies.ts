import { once } from 'node:events';
import { createServer as createWebServer, request } from 'node:http';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const HOST_BODY_BYTES = 4_500_000;

async function listen(server: Server, port = 0) {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** A line to the database that the test can cut and mend, or freeze and thaw. */
export async function databaseLine(databaseUrl: string) {
  const { hostname, port: databasePort } = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let isFrozen = false;
  const server = createServer((socket) => {
    sockets.add(socket);
    pipeline(socket, connect(Number(databasePort || 5432), hostname), socket, () => sockets.delete(socket));
    if (isFrozen) socket.pause();
  });
  const port = await listen(server);
  const cut = () => {
    server.close();
    for (const socket of sockets) socket.resetAndDestroy();
  };
  onTestFinished(cut);
  const url = Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${port}` }).href;
  const freeze = () => {
    isFrozen = true;
    for (const socket of sockets) socket.pause();
  };
  const thaw = () => {
    isFrozen = false;
    for (const socket of sockets) socket.resume();
  };
  return { url, cut, freeze, thaw, mend: () => listen(server, port) };
}

/** As a serverless host: each request goes to another server, and only a streamed answer may exceed the body limit. */
export async function serverlessHost(urls: string[]) {
  let turn = 0;
  const server = createWebServer(async (incoming, outgoing) => {
    const body = await buffer(incoming);
    if (body.length > HOST_BODY_BYTES) return outgoing.writeHead(413).end();
    const { method, headers } = incoming;
    const forwarded = request(`${urls[turn++ % urls.length]}${incoming.url}`, { method, headers }, (answer) => {
      if (Number(answer.headers['content-length']) > HOST_BODY_BYTES) return outgoing.writeHead(500).end();
      pipeline(answer, outgoing.writeHead(answer.statusCode ?? 502, answer.headers), () => {});
    });
    forwarded.on('error', () => outgoing.destroy()).end(body);
  });
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${await listen(server)}`;
}
