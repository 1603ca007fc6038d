import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import next from 'next';
import { closeDatabase } from '@/db/database';
import { stopJobs } from '@/lib/jobs/local';
import { shippedPath } from '@/lib/runtime/paths';
import type { Settings } from '@/lib/runtime/settings';
import { startUp } from '@/lib/wiring/start-up';

/** Node's default of five minutes would cut off a 100 MB upload on any line slower than 3 Mbit/s. */
const REQUEST_LIMIT_MS = 2 * 60 * 60_000;
/** Longer than the 60 seconds that proxies commonly keep a connection, so that they never reuse a closed one. */
const KEEP_ALIVE_MS = 65_000;
const STOP_GRACE_MS = 10_000;

/**
 * Next sets X-Forwarded-For only when it is absent, so a caller could name any address. With no trusted proxy it is
 * overwritten with the real peer. Behind one it stays, as the proxy has appended the real peer itself.
 */
function recordPeer({ headers, socket }: IncomingMessage): void {
  headers['x-forwarded-for'] = socket.remoteAddress;
}

async function loadApplication({ host, port, trustedProxies }: Settings): Promise<RequestListener> {
  // As Next's own standalone server does: the build's settings, so that neither next.config.ts nor a compiler is needed.
  const built: { config: unknown } = JSON.parse(
    readFileSync(shippedPath('.next', 'required-server-files.json'), 'utf8'),
  );
  process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(built.config);
  const application = next({ dir: shippedPath(), hostname: host, port });
  await application.prepare();
  const handle = application.getRequestHandler();
  return (request, response) => {
    if (!trustedProxies) recordPeer(request);
    return handle(request, response);
  };
}

async function listen(server: Server, { host, port }: Settings): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${port} on ${host} is in use. Stop what is using it, or set another PORT.`);
  }
}

/** Lets requests under way finish. A job that is still running after the grace goes back to the queue. */
async function drain(server: Server): Promise<void> {
  const closeIdle = setInterval(() => server.closeIdleConnections(), 100);
  const closeAll = setTimeout(() => server.closeAllConnections(), STOP_GRACE_MS);
  await once(server.close(), 'close');
  clearInterval(closeIdle);
  clearTimeout(closeAll);
}

/** Serves the prebuilt application. Returns the way to stop it and close the database. */
export async function startWebServer(settings: Settings): Promise<() => Promise<void>> {
  const server = createServer({ requestTimeout: REQUEST_LIMIT_MS, keepAliveTimeout: KEEP_ALIVE_MS });
  try {
    await startUp();
    server.on('request', await loadApplication(settings));
    await listen(server, settings);
  } catch (error) {
    await stopJobs().then(closeDatabase);
    throw error;
  }
  return () => drain(server).then(stopJobs).then(closeDatabase);
}
