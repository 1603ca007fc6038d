import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { SETTING_NAMES } from '@/lib/runtime/settings';
import { ROOT } from '../../scripts/project.js';

export const BUILT_COMMAND = join(ROOT, 'dist', 'fund-data-hub.js');

export interface Launch {
  env?: Record<string, string>;
  cwd?: string;
  /** The command line's script, if not this project's build. */
  command?: string;
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Starts the built command line. Settings not given are empty, so that neither the shell's nor a .env file's apply. */
export function launch(args: string[], { env, cwd, command = BUILT_COMMAND }: Launch = {}) {
  const unset = Object.fromEntries([...SETTING_NAMES, 'DATA_DIR'].map((name) => [name, '']));
  const child = spawn(process.execPath, [command, ...args], {
    cwd,
    env: { ...process.env, ...unset, LOG_LEVEL: 'info', RATE_LIMITS: 'off', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const ended = once(child, 'close').then(([code]) => {
    process.off('exit', kill);
    return { code: code as number | null, output };
  });
  return { child, ended, output: () => output };
}

/** Starts the built server on a free port, or on `env.PORT`, and waits until it listens. */
export async function startServer(options: Launch) {
  const PORT = options.env?.PORT ?? String(await freePort());
  const { child, ended, output } = launch(['serve'], { ...options, env: { ...options.env, PORT } });
  await new Promise<void>((resolve, reject) => {
    child.stdout.on('data', () => output().includes('Data Hub is ready') && resolve());
    ended.then(() => reject(new Error(`The server did not start:\n${output()}`)));
  });
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  return { url: `http://127.0.0.1:${PORT}`, pid: child.pid, output, stop };
}

export type RunningServer = Awaited<ReturnType<typeof startServer>>;
