import { and, asc } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { jobs } from '@/db/schema/jobs';
import type { Actor } from '@/lib/accounts/authorize';
import type { Job } from '@/lib/contract/endpoints/jobs';
import type { UploadProgress } from '@/lib/contract/endpoints/uploads';
import { HubError } from '@/lib/contract/error';
import { inLine, isUnfinished, type JobRow } from '@/lib/jobs/lines';
import { cancel, findJob } from '@/lib/jobs/queue';
import { dropFiles } from './upload-store';

/** Everything that changes a firm's imports waits in this line. */
export const IMPORT_LINE = 'imports';

export const jobView = (job: JobRow): Job => ({
  id: job.id,
  kind: job.kind,
  title: job.title,
  // Between two of its files an upload waits for its next turn, but it has begun.
  status: job.status === 'queued' && job.step > 0 ? 'running' : job.status,
  progress: job.progress as UploadProgress | null,
  files: (job.input as { files?: { name: string }[] }).files?.map(({ name }) => name) ?? [job.title],
  error: job.status === 'failed' ? (job.failure?.detail ?? null) : null,
  who: job.actor.name,
  created_at: job.createdAt.toISOString(),
  ended_at: job.endedAt?.toISOString() ?? null,
});

async function findImportJob(tx: Database, firmId: string, id: string): Promise<JobRow> {
  const job = await findJob(tx, firmId, id);
  if (job.line !== IMPORT_LINE) throw new HubError(404, 'There is no such job.');
  return job;
}

export async function unfinishedJobs({ firmId }: Actor): Promise<{ rows: Job[]; total: number }> {
  const rows = await inFirm(firmId, (tx) =>
    tx
      .select()
      .from(jobs)
      .where(and(inLine({ firmId, line: IMPORT_LINE }), isUnfinished))
      .orderBy(asc(jobs.number)),
  );
  return { rows: rows.map(jobView), total: rows.length };
}

export const jobState = async ({ firmId }: Actor, id: string): Promise<Job> =>
  jobView(await inFirm(firmId, (tx) => findImportJob(tx, firmId, id)));

export function cancelImportJob({ firmId }: Actor, id: string): Promise<Job> {
  return inFirm(firmId, async (tx) => {
    if (await cancel(tx, await findImportJob(tx, firmId, id))) await dropFiles(tx, id);
    const job = await findJob(tx, firmId, id);
    if (job.status !== 'cancelled') throw new HubError(409, 'This has already finished, and cannot be cancelled.');
    return jobView(job);
  });
}
