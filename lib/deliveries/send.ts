import { type Database, inFirm } from '@/db/database';
import type { Actor } from '@/lib/accounts/authorize';
import { HubError } from '@/lib/contract/error';
import { failureOf } from '@/lib/jobs/failure';
import type { JobKind, RunningJob } from '@/lib/jobs/kind';
import { enqueue } from '@/lib/jobs/queue';
import { mailLinks } from './mail-links';
import { failedMail, tell } from './mails';
import { SendFailure } from './send-failure';
import { uploadFiles } from './sftp/upload';
import { changeDelivery, type DeliveryRow, findDelivery, findRecipient, lockDelivery, logStep, SENDER } from './stored';

interface Sending {
  id: string;
}

/** The recipient is read anew for each try, so that a retry goes to an address that has been put right. */
async function attempt({ actor: { firmId }, signal }: RunningJob<Sending>, delivery: DeliveryRow): Promise<void> {
  const recipient = await inFirm(firmId, (tx) => findRecipient(tx, firmId, delivery.recipientId));
  if (recipient.sftp) await uploadFiles(delivery, recipient.id, recipient.sftp, signal);
  else await mailLinks(delivery, recipient.emails, signal);
}

async function noteFailure(tx: Database, delivery: DeliveryRow, lastError: string): Promise<void> {
  await changeDelivery(tx, delivery, { lastError });
  await logStep(tx, SENDER, delivery, 'fail', lastError);
}

export const sendJob: JobKind<Sending> = {
  name: 'delivery',
  tries: 6,
  retrySeconds: 30,
  async run(job) {
    const { firmId } = job.actor;
    const delivery = await inFirm(firmId, (tx) => findDelivery(tx, firmId, job.input.id));
    try {
      await attempt(job, delivery);
    } catch (error) {
      job.signal.throwIfAborted();
      const detail = error instanceof SendFailure ? error.message : failureOf(error).detail;
      await inFirm(firmId, (tx) => noteFailure(tx, delivery, detail));
      throw error instanceof SendFailure && error.isPermanent ? new HubError(502, detail) : error;
    }
    await inFirm(firmId, async (tx) => {
      await changeDelivery(tx, delivery, { status: 'sent', sentAt: delivery.sentAt ?? new Date(), lastError: null });
      await logStep(tx, SENDER, delivery, 'send');
      await job.finish(tx);
    });
  },
  async giveUp({ id, actor, input }, detail) {
    const failed = await inFirm(actor.firmId, async (tx) => {
      const delivery = await lockDelivery(tx, actor.firmId, input.id);
      if (delivery.jobId !== id) return undefined;
      if (!delivery.lastError) await noteFailure(tx, delivery, detail);
      await changeDelivery(tx, delivery, { status: 'failed' });
      return { ...delivery, lastError: delivery.lastError ?? detail };
    });
    if (failed) await tell(failedMail(actor.name, failed), id);
  },
};

/** A recipient's deliveries wait in one line, so that one which is tried again cannot arrive after a later one. */
export async function queueSending(tx: Database, actor: Actor, delivery: DeliveryRow): Promise<void> {
  const kind = { ...sendJob, line: `deliveries to ${delivery.recipientId}` };
  const job = await enqueue(tx, actor, kind, { input: { id: delivery.id }, title: delivery.recipientName });
  await changeDelivery(tx, delivery, { status: 'sending', jobId: job.id, lastError: null });
}
