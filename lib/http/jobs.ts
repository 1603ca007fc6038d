import { after } from 'next/server';
import { isDatabaseDown, isDiskFull } from '@/db/outage';
import { bearerOf } from '@/lib/accounts/authorize';
import { stayAwakeUntilIdle } from '@/lib/accounts/stay-awake';
import { tokenHash } from '@/lib/accounts/tokens';
import { HubError } from '@/lib/contract/error';
import type { JobRow } from '@/lib/jobs/lines';
import { workOnJobs } from '@/lib/jobs/local';
import { resultOf, untilEnded, type Waiting } from '@/lib/jobs/queue';
import { settings } from '@/lib/runtime/settings';

/** Begins the jobs that are due. A serverless host is told not to freeze the process while they run. */
export function beginJobs(): void {
  const working = workOnJobs();
  if (settings().hosted) after(working);
  stayAwakeUntilIdle(working);
}

/** On a host that keeps no process alive, a request that asks after a job also works on what is left. */
export function followJobs(): void {
  if (settings().hosted) beginJobs();
}

export const prefersAsync = ({ headers }: Request): boolean => /\brespond-async\b/i.test(headers.get('prefer') ?? '');

export const accepted = (body: object, location: string): Response =>
  Response.json(body, { status: 202, headers: { location, 'preference-applied': 'respond-async' } });

/** The job outlives a failure of the request, so the caller must not take that for the job's. */
export function waitFor(job: JobRow, location: string, waiting: Waiting): Promise<JobRow> {
  return untilEnded(job, waiting).catch((error: unknown) => {
    const stored = `Your request was stored, and goes on when that is put right. ${location} then says what was saved.`;
    if (isDiskFull(error)) throw new HubError(507, `The server's disk is full. ${stored}`, { location });
    if (!isDatabaseDown(error) && !waiting.signal?.aborted) throw error;
    throw new HubError(503, `The database is not reachable. ${stored}`, { location });
  });
}

/** Waits for a job and answers with `answer`, or answers at once to a caller who prefers that. */
export async function answerJob<Answer>(
  request: Request,
  job: JobRow,
  answer: (result: unknown) => Answer | Promise<Answer>,
): Promise<Answer | Response> {
  const location = `/api/jobs/${job.id}`;
  beginJobs();
  if (prefersAsync(request)) return accepted({ job_id: job.id }, location);
  return answer(resultOf(await waitFor(job, location, { signal: request.signal })));
}

export async function runJobsForCron(request: Request): Promise<{ success: true }> {
  const { cronSecret } = settings();
  if (!cronSecret || tokenHash(bearerOf(request)) !== tokenHash(cronSecret)) {
    throw new HubError(401, 'Set CRON_SECRET, and send it as the bearer token.');
  }
  await workOnJobs();
  return { success: true };
}
