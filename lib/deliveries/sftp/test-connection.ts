import { and, eq } from 'drizzle-orm';
import type { Stats } from 'ssh2';
import { inFirm } from '@/db/database';
import { recipients, type SftpAccess } from '@/db/schema/deliveries';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import { limitConnectionTests } from '@/lib/accounts/rate-limits';
import type { ConnectionTest } from '@/lib/contract/endpoints/recipients';
import { HubError } from '@/lib/contract/error';
import { SendFailure } from '../send-failure';
import { findRecipient } from '../stored';
import { credentialsOf } from './access';
import { OtherHostKey, withSftp } from './session';

/** It writes nothing, as the recipient might collect a trial file. Gives the server's fingerprint. */
function logIn(recipientId: string, access: SftpAccess): Promise<string> {
  const folder = access.folder || '.';
  return withSftp(access, credentialsOf(recipientId, access), async ({ step, hostKey }) => {
    const stats = await step<Stats>(`find the folder ${folder}`, (sftp, done) => sftp.stat(folder, done));
    if (!stats.isDirectory()) throw new SendFailure(`On the SFTP server, ${folder} is not a folder.`, true);
    return hostKey;
  });
}

/** The first test pins the key that the server shows. Another key is pinned only if the admin names it. */
export async function tryConnection(actor: Actor, id: string, named?: string | null): Promise<ConnectionTest> {
  const { firmId } = actor;
  const recipient = await inFirm(firmId, (tx) => findRecipient(tx, firmId, id));
  const { sftp, name, changedAt } = recipient;
  if (!sftp) throw new HubError(409, 'This recipient has no SFTP server.');
  await limitConnectionTests(actor);
  let hostKey: string;
  try {
    hostKey = await logIn(recipient.id, { ...sftp, hostKey: named || sftp.hostKey });
  } catch (error) {
    if (error instanceof OtherHostKey) return { connected: false, host_key: error.hostKey };
    throw error instanceof SendFailure ? new HubError(422, error.message) : error;
  }
  if (hostKey !== sftp.hostKey) {
    await inFirm(firmId, async (tx) => {
      const pinned = await tx
        .update(recipients)
        .set({ sftp: { ...sftp, hostKey } })
        .where(and(eq(recipients.id, recipient.id), eq(recipients.changedAt, changedAt)))
        .returning({ id: recipients.id });
      if (pinned.length === 0) throw new HubError(409, 'The recipient was changed during the test. Test again.');
      await logActivity(tx, actor, 'recipient.pin', { name, host: sftp.host, key: hostKey });
    });
  }
  return { connected: true, host_key: hostKey };
}
