import { eq, sql } from 'drizzle-orm';
import { beforeAll, beforeEach, expect, it } from 'vitest';
import { database, inFirm } from '@/db/database';
import { activity } from '@/db/schema/accounts';
import { jobs } from '@/db/schema/jobs';
import { logActivity } from '@/lib/accounts/activity';
import { HubError } from '@/lib/contract/error';
import { CUT_OFF } from '@/lib/jobs/failure';
import { JobRun, tryAgain } from '@/lib/jobs/job-run';
import type { JobKind, RunningJob } from '@/lib/jobs/kind';
import { local, stopJobs, workOnJobs } from '@/lib/jobs/local';
import { cancel, enqueue, findJob, forgetOldJobs, resultOf, untilEnded } from '@/lib/jobs/queue';
import { Runner } from '@/lib/jobs/runner';
import { useDatabase } from '../support/database';
import { newFirm } from '../support/firms';

useDatabase();

let behave: (job: RunningJob<string>) => Promise<void>;
const kind: JobKind<string> = { name: 'test', line: 'test', run: (job) => behave(job) };
const patient: JobKind<string> = { name: 'patient', retrySeconds: 600, run: kind.run };

beforeAll(stopJobs);
beforeEach(() => {
  local.hubJobRunner = new Runner([kind, patient], []);
  return stopJobs;
});

const queue = (firm, input = '', of = kind, key?: string) =>
  inFirm(firm.firmId, (tx) => enqueue(tx, firm, of, { input, title: input, key }));
const now = ({ firmId, id }) => inFirm(firmId, (tx) => findJob(tx, firmId, id));
const timesSaved = async ({ firmId }) => (await database()).$count(activity, eq(activity.firmId, firmId));

const save = (job: RunningJob<string>) =>
  inFirm(job.actor.firmId, async (tx) => {
    await logActivity(tx, job.actor, 'edit', {});
    await job.finish(tx, 'saved');
  });

/** As if a process had taken the next job and died a minute ago. */
async function takeAndDie() {
  const run = await JobRun.take();
  await (await database()).update(jobs).set({ aliveAt: sql`now() - interval '1 minute'` });
  return run as RunningJob<string>;
}

const freshRunner = () => new Runner([kind], []).drain();

it("a firm's jobs run in order, and other firms get a turn between two steps", async () => {
  const [first, second] = [await newFirm(), await newFirm()];
  const order: string[] = [];
  behave = async (job) => {
    order.push(`${job.input}${job.step}`);
    if (job.input === 'a' && job.step === 0) await inFirm(job.actor.firmId, job.nextStep);
  };
  await queue(first, 'a');
  await queue(first, 'b');
  await queue(second, 'c');
  for (let run = await JobRun.take(); run; run = await JobRun.take()) await run.run([kind]);
  expect(order).toEqual(['a0', 'c0', 'a1', 'b0']);
});

it("two firms' long jobs leave room for a third firm's", async () => {
  const waiting: (() => void)[] = [];
  behave = ({ input }) => new Promise((resolve) => (input === 'long' ? waiting.push(resolve) : resolve()));
  for (const firm of [await newFirm(), await newFirm()]) for (const _ of [1, 2]) await queue(firm, 'long');
  expect(await untilEnded(await queue(await newFirm(), 'short'))).toMatchObject({ status: 'done' });
  expect(waiting).toHaveLength(2);
  behave = async () => {};
  for (const release of waiting) release();
  await workOnJobs();
});

it('a job that is cut off runs again, and its first run can no longer save', async () => {
  const firm = await newFirm();
  behave = save;
  const job = await queue(firm);
  const first = await takeAndDie();
  expect(resultOf(await untilEnded(job))).toBe('saved');
  await expect(save(first)).rejects.toThrow(/another run/);
  expect(await timesSaved(firm)).toBe(1);
});

it('a job that fails after its commit is not run again', async () => {
  const firm = await newFirm();
  behave = (job) => save(job).then(() => Promise.reject(new Error('The connection was lost')));
  const job = await queue(firm);
  await workOnJobs();
  expect([(await now(job)).status, await timesSaved(firm)]).toEqual(['done', 1]);
});

it('a job that kills its process each time is given up, and its line goes on', async () => {
  const firm = await newFirm();
  behave = save;
  const [deadly, next] = [await queue(firm), await queue(firm)];
  for (const _ of [1, 2, 3]) {
    const run = await takeAndDie();
    expect(run.id).toBe(deadly.id);
    await tryAgain(run as JobRun, CUT_OFF);
  }
  await freshRunner();
  expect(await now(deadly)).toMatchObject({ status: 'failed', failure: CUT_OFF });
  expect([(await now(next)).status, await timesSaved(firm)]).toEqual(['done', 1]);
});

it.each([
  [
    'a fault is tried three times',
    new Error('secret'),
    3,
    { status: 500, detail: expect.not.stringContaining('secret') },
  ],
  ['a refusal is tried once', new HubError(409, 'No.'), 1, { status: 409, detail: 'No.' }],
])('%s', async (_, error, times, failure) => {
  let runs = 0;
  behave = () => Promise.reject(++runs && error);
  expect(await untilEnded(await queue(await newFirm()))).toMatchObject({ status: 'failed', failure });
  expect(runs).toBe(times);
});

it('a kind with a delay waits before its next try, and shows its last error', async () => {
  let runs = 0;
  behave = () => Promise.reject(++runs && new Error());
  const job = await queue(await newFirm(), '', patient);
  await workOnJobs();
  await workOnJobs();
  expect([runs, await now(job)]).toMatchObject([1, { status: 'queued', failure: { status: 500 } }]);
});

it('a cancelled job saves nothing, whether it was queued or running', async () => {
  const firm = await newFirm();
  const [running, queued, last] = [await queue(firm, 'running'), await queue(firm), await queue(firm)];
  behave = async (job) => {
    if (job.input) for (const row of [running, queued]) await inFirm(firm.firmId, (tx) => cancel(tx, row));
    await save(job);
  };
  await untilEnded(last);
  expect([(await now(running)).status, (await now(queued)).status]).toEqual(['cancelled', 'cancelled']);
  expect(await timesSaved(firm)).toBe(1);
});

it('a process that stops hands its job back', async () => {
  const job = await queue(await newFirm());
  await new Promise((begun) => {
    behave = ({ signal }) => new Promise((_, reject) => begun(signal.addEventListener('abort', reject)));
    void workOnJobs();
  });
  await stopJobs();
  expect(await now(job)).toMatchObject({ status: 'queued', failure: null });
  behave = save;
  await freshRunner();
  expect((await now(job)).status).toBe('done');
});

it('a key gives the same job until that is forgotten', async () => {
  const firm = await newFirm();
  behave = save;
  const { id } = await untilEnded(await queue(firm, '', kind, 'may'));
  expect((await queue(firm, '', kind, 'may')).id).toBe(id);
  await (await database()).update(jobs).set({ endedAt: sql`now() - interval '8 days'` }).where(eq(jobs.id, id));
  await forgetOldJobs.run();
  expect((await untilEnded(await queue(firm, '', kind, 'may'))).id).not.toBe(id);
});

it('a chore is done once, however many processes run', async () => {
  let runs = 0;
  const chores = [{ name: 'count', run: async () => void runs++ }];
  const hour = new Date().getUTCHours();
  await Promise.all([new Runner([], chores).drain(), new Runner([], chores).drain()]);
  await new Runner([], chores).drain();
  expect(hour === new Date().getUTCHours() ? [1] : [1, 2]).toContain(runs);
});
