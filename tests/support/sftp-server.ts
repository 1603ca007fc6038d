import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { freePort } from './server';

const USUAL = '/usr/sbin/sshd';

/** OpenSSH's server. `.ci/run` names it, so that there its absence fails the tests instead of skipping them. */
export const SSHD = process.env.TEST_SSHD || (existsSync(USUAL) ? USUAL : undefined);

export const newKeyPair = () => ssh2.utils.generateKeyPairSync('ecdsa', { bits: 256 });

/** OpenSSH on loopback, for the user who runs the tests, with a key of its own and nothing but SFTP. */
export async function startSftpServer() {
  const home = mkdtempSync(join(tmpdir(), 'hub-sftp-'));
  const [folder, hostKey, authorized] = ['inbox', 'host-key', 'authorized'].map((name) => join(home, name));
  const [port, user] = [await freePort(), newKeyPair()];
  mkdirSync(folder);
  writeFileSync(authorized, user.public);
  // Started by root, it needs the empty folder that its service would have made.
  if (userInfo().uid === 0) mkdirSync('/run/sshd', { recursive: true });
  const options = [
    `ListenAddress 127.0.0.1:${port}`,
    `HostKey ${hostKey}`,
    `AuthorizedKeysFile ${authorized}`,
    'AuthenticationMethods publickey',
    'StrictModes no',
    'PidFile none',
    'DisableForwarding yes',
    'ForceCommand internal-sftp',
    'Subsystem sftp internal-sftp',
  ];
  writeFileSync(join(home, 'config'), options.join('\n'));

  async function start() {
    writeFileSync(hostKey, newKeyPair().private, { mode: 0o600 });
    const child = spawn(SSHD as string, ['-D', '-e', '-f', join(home, 'config')], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const ended = once(child, 'exit');
    let output = '';
    await new Promise<void>((resolve, reject) => {
      child.stderr.on('data', (text) => {
        output += text;
        if (output.includes('Server listening')) resolve();
      });
      ended.then(() => reject(new Error(`sshd did not start:\n${output}`)), reject);
    });
    return () => (child.kill() ? ended : undefined);
  }

  let stop = await start();
  return {
    folder,
    access: { host: '127.0.0.1', port, username: userInfo().username, folder, private_key: user.private },
    async changeHostKey() {
      await stop();
      stop = await start();
    },
    async close() {
      await stop();
      rmSync(home, { recursive: true, force: true });
    },
  };
}

/** OpenSSH checks a password against a user of the system, which a test must not create. */
export async function passwordServer(password: string) {
  const server = new ssh2.Server({ hostKeys: [newKeyPair().private] }, (client) => {
    client.on('error', () => {});
    client.on('authentication', (login) =>
      login.method === 'password' && login.password === password ? login.accept() : login.reject(),
    );
    client.on('session', (accept) =>
      accept().on('sftp', (begin) => {
        const sftp = begin();
        sftp.on('STAT', (id) => sftp.attrs(id, { mode: 0o40755, uid: 0, gid: 0, size: 0, atime: 0, mtime: 0 }));
      }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    place: { host: '127.0.0.1', port: (server.address() as AddressInfo).port, username: 'larch' },
    close: () => server.close(),
  };
}
