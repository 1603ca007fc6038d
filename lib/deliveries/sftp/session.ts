import { createHash } from 'node:crypto';
import type { Client, SFTPWrapper } from 'ssh2';
import type { SftpAccess } from '@/db/schema/deliveries';
import { cut } from '@/lib/read/cut';
import { forLater } from '@/lib/runtime/batches';
import { SendFailure } from '../send-failure';
import { type Credentials, loadSsh } from './access';
import { addressOf } from './address';

const STEP_MS = 30_000;

/** SFTP's status codes. */
const NO_SUCH_FILE = 2;
const PERMISSION_DENIED = 3;

type Done<T> = (error?: Error | null, result?: T) => void;

export interface SftpSession {
  hostKey: string;
  /** One request. It fails when the server refuses it, falls silent or hangs up. `doing` completes "Could not ...". */
  step<T = void>(doing: string, request: (sftp: SFTPWrapper, done: Done<T>) => void): Promise<T>;
}

export class StepFailure extends SendFailure {
  constructor(
    doing: string,
    cause: string,
    readonly code?: unknown,
  ) {
    super(
      `Could not ${doing} on the SFTP server: ${cut(cause.replace(/\p{Cc}/gu, ' '), 200)}.`,
      code === NO_SUCH_FILE || code === PERMISSION_DENIED,
    );
  }
}

export class OtherHostKey extends SendFailure {
  constructor(readonly hostKey: string) {
    super(
      `The SFTP server shows another host key (${hostKey}), so nothing was sent. Check it with the recipient, then test the connection.`,
      true,
    );
  }
}

/** As OpenSSH prints it. */
const fingerprintOf = (key: Buffer): string =>
  `SHA256:${createHash('sha256').update(key).digest('base64').replace(/=+$/, '')}`;

function connectionFailure({ host, port, login }: SftpAccess, { level }: Error & { level?: string }): SendFailure {
  if (level === 'client-authentication')
    return new SendFailure(`The SFTP server refused the user name or the ${login}.`, true);
  if (level === 'handshake')
    return new SendFailure(`The hub and ${host} could not agree on an encryption method.`, true);
  return new SendFailure(`No SFTP server answered at ${host}, port ${port}, or it hung up.`, false);
}

function step<T>(broken: Promise<never>, doing: string, request: (done: Done<T>) => void): Promise<T> {
  let timer: NodeJS.Timeout;
  const answered = new Promise<T>((resolve, reject) => {
    timer = setTimeout(() => reject(new StepFailure(doing, 'it did not answer')), STEP_MS);
    request((error, result) =>
      error ? reject(new StepFailure(doing, error.message, (error as { code?: unknown }).code)) : resolve(result as T),
    );
  });
  return Promise.race([broken, answered]).finally(() => clearTimeout(timer));
}

/** Logs in and does `work`. No password is sent to a server whose key is not `access.hostKey`; with none pinned, any is taken. */
export async function withSftp<T>(
  access: SftpAccess,
  credentials: Credentials,
  work: (session: SftpSession) => Promise<T>,
): Promise<T> {
  const host = await addressOf(access.host);
  const client: Client = new (await loadSsh()).Client();
  let hostKey = '';
  const isOtherKey = (): boolean => hostKey !== '' && access.hostKey !== null && hostKey !== access.hostKey;
  const broken = new Promise<never>((_, reject) => {
    const fail = (error: Error): void =>
      reject(isOtherKey() ? new OtherHostKey(hostKey) : connectionFailure(access, error));
    client.on('error', fail).on('close', () => fail(new Error('closed')));
  });
  void forLater(broken); // The connection also closes when all is done.
  const { password } = credentials;
  // Some servers ask for the password only in this way.
  client.on('keyboard-interactive', (_name, _text, _language, prompts, answer) =>
    answer(prompts.map(() => password ?? '')),
  );
  try {
    await step(broken, 'log in', (done) =>
      client.on('ready', done).connect({
        ...credentials,
        host,
        port: access.port,
        username: access.username,
        tryKeyboard: password !== undefined,
        hostVerifier(key: Buffer) {
          hostKey = fingerprintOf(key);
          return !isOtherKey();
        },
      }),
    );
    const sftp = await step<SFTPWrapper>(broken, 'start a session', (done) => client.sftp(done));
    sftp.on('error', () => client.destroy());
    return await work({ hostKey, step: (doing, request) => step(broken, doing, (done) => request(sftp, done)) });
  } finally {
    client.end();
    client.destroy();
  }
}
