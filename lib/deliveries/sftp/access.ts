import type { SftpAccess } from '@/db/schema/deliveries';
import { decrypt, encrypt } from '@/lib/accounts/encryption';
import type { RecipientEdit } from '@/lib/contract/endpoints/recipients';
import { HubError } from '@/lib/contract/error';
import { SendFailure } from '../send-failure';

/** In ssh2's words. */
export interface Credentials {
  password?: string;
  privateKey?: string;
  passphrase?: string;
}

type SftpEdit = NonNullable<RecipientEdit['sftp']>;

export const NOT_PINNED = "An admin must first test the connection to the recipient's SFTP server.";

const ownerOf = (recipientId: string): string => `sftp ${recipientId}`;

/** Loaded when first needed, as most hubs never do. */
export const loadSsh = async (): Promise<typeof import('ssh2')> => (await import('ssh2')).default;

async function credentialsIn({ password, private_key, passphrase }: SftpEdit): Promise<Credentials | undefined> {
  if (password && private_key) throw new HubError(422, 'Give a password or a private key, not both.');
  if (!private_key) return password ? { password } : undefined;
  const key = (await loadSsh()).utils.parseKey(private_key, passphrase || undefined);
  if (key instanceof Error || !key?.isPrivateKey()) {
    throw new HubError(
      422,
      "The private key cannot be read. Paste the whole key in OpenSSH's format, and check its passphrase.",
    );
  }
  return { privateKey: private_key, passphrase: passphrase || undefined };
}

/** A stored secret never moves to another server or user: pointing it at one's own server would reveal it. */
export async function accessOf(recipientId: string, edit: SftpEdit, before?: SftpAccess | null): Promise<SftpAccess> {
  const { host, port, username, folder } = edit;
  const same = before?.host === host && before.port === port ? before : undefined;
  const place = { host, port, username, folder, hostKey: same?.hostKey ?? null };
  const credentials = await credentialsIn(edit);
  if (credentials) {
    return {
      ...place,
      login: credentials.password ? 'password' : 'key',
      secret: encrypt(ownerOf(recipientId), JSON.stringify(credentials)),
    };
  }
  if (same?.username !== username)
    throw new HubError(422, 'Enter the password or private key for this SFTP server and user.');
  return { ...place, login: same.login, secret: same.secret };
}

export function credentialsOf(recipientId: string, { secret }: SftpAccess): Credentials {
  const text = decrypt(ownerOf(recipientId), secret);
  if (text) return JSON.parse(text);
  throw new SendFailure('The stored password or key can no longer be read. An admin must enter it again.', true);
}

export function destinationOf({ emails, sftp }: { emails: string[]; sftp: SftpAccess | null }): string {
  if (!sftp) return emails.join(', ');
  return `SFTP, ${sftp.username} at ${sftp.host}:${sftp.port}${sftp.folder && `, folder ${sftp.folder}`}`;
}
