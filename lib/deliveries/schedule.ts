import { and, eq, inArray, lte } from 'drizzle-orm';
import { database, inFirm } from '@/db/database';
import { users } from '@/db/schema/accounts';
import { recipients } from '@/db/schema/deliveries';
import type { Actor } from '@/lib/accounts/authorize';
import type { Chore, JobKind, RunningJob } from '@/lib/jobs/kind';
import { workOnJobs } from '@/lib/jobs/local';
import { enqueue } from '@/lib/jobs/queue';
import { todayUtc } from '@/lib/standards/calendar';
import { scheduleMail, tell } from './mails';
import { ensureDraft } from './make-draft';
import { nextDraftDay } from './next-draft-day';
import { allRecipients } from './stored';

interface Due {
  recipientIds: string[];
}

const scheduleOf = (firmId: string): Actor => ({ firmId, name: 'Schedule', userId: null, isAdmin: false });

/** Ends one recipient's step, with the reason why it has no draft. */
function endStep(job: RunningJob<Due>, scheduleFault: string | null): Promise<void> {
  return inFirm(job.actor.firmId, async (tx) => {
    await tx
      .update(recipients)
      .set({ scheduleFault })
      .where(eq(recipients.id, job.input.recipientIds[job.step] as string));
    await job.nextStep(tx);
  });
}

async function tellUsers({ id, actor: { firmId }, input }: RunningJob<Due>): Promise<void> {
  const { due, people } = await inFirm(firmId, async (tx) => ({
    due: await tx.select().from(recipients).where(inArray(recipients.id, input.recipientIds)).orderBy(recipients.name),
    people: await tx
      .select({ email: users.email })
      .from(users)
      .where(and(eq(users.firmId, firmId), eq(users.isActive, true))),
  }));
  if (due.length > 0) for (const { email } of people) await tell(scheduleMail(email, due), `${id} ${email}`);
}

/** One step for each recipient, and a last one that tells the firm's users. It never sends a delivery. */
export const scheduleJob: JobKind<Due> = {
  name: 'schedule',
  line: 'schedule',
  async run(job) {
    const { actor, input, step, signal } = job;
    if (step >= input.recipientIds.length) return tellUsers(job);
    const all = await inFirm(actor.firmId, (tx) => allRecipients(tx, actor.firmId));
    const recipient = all.find(({ id }) => id === input.recipientIds[step]);
    // A run that is cut off after the draft is saved finds that draft, and makes no second one.
    await endStep(job, recipient ? (await ensureDraft(actor, recipient, signal)).refusal : null);
  },
  async giveUp(job, detail) {
    if (job.step < job.input.recipientIds.length) await endStep(job, detail);
  },
};

function queueDrafts(firmId: string, today: string): Promise<void> {
  return inFirm(firmId, async (tx) => {
    const due = await tx
      .select({ id: recipients.id, day: recipients.scheduleDay })
      .from(recipients)
      .where(and(eq(recipients.firmId, firmId), lte(recipients.nextDraftOn, today)))
      .for('no key update');
    for (const { id, day } of due) {
      await tx
        .update(recipients)
        .set({ nextDraftOn: day ? nextDraftDay(day, today) : null })
        .where(eq(recipients.id, id));
    }
    const input = { recipientIds: due.map(({ id }) => id) };
    if (due.length > 0) await enqueue(tx, scheduleOf(firmId), scheduleJob, { input, title: 'Scheduled drafts' });
  });
}

/** A day on which the hub was not running is made up for, once. */
export const queueScheduledDrafts: Chore = {
  name: 'queue-scheduled-drafts',
  async run() {
    const today = todayUtc();
    const firms = await (await database())
      .selectDistinct({ firmId: recipients.firmId })
      .from(recipients)
      .where(lte(recipients.nextDraftOn, today));
    for (const { firmId } of firms) await queueDrafts(firmId, today);
    // A host that keeps no process alive would otherwise leave the jobs until its next cron call.
    if (firms.length > 0) void workOnJobs();
  },
};
