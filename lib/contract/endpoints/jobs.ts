import { z } from 'zod';
import { endpoint } from '../endpoint';
import { done } from '../schemas/fields';
import { uploadAnswer, uploadProgress } from './uploads';

const common = { tag: 'Jobs', access: 'member' } as const;
const jobId = z.object({ id: z.string() });

export const job = z
  .object({
    id: z.uuid(),
    kind: z.string().describe('`upload`, `undo`, `erase`, `rerun`, `confirm`, `remap` or `fix`'),
    title: z.string(),
    status: z.enum(['queued', 'running', 'done', 'failed', 'cancelled']),
    progress: uploadProgress.nullable(),
    files: z.array(z.string()),
    error: z.string().nullable(),
    who: z.string(),
    created_at: z.iso.datetime(),
    ended_at: z.iso.datetime().nullable(),
  })
  .meta({ id: 'Job' });
export type Job = z.infer<typeof job>;

export const listJobs = endpoint({
  ...common,
  method: 'GET',
  path: '/api/jobs',
  summary: "The firm's uploads and changes to imports that are queued or running, in their order",
  answer: z.object({ rows: z.array(job), total: z.number().int() }),
});

export const getJob = endpoint({
  ...common,
  method: 'GET',
  path: '/api/jobs/{id}',
  summary: 'How far a job is',
  description: 'A job is kept for seven days after it has ended.',
  params: jobId,
  answer: job,
});

export const cancelJob = endpoint({
  ...common,
  method: 'POST',
  path: '/api/jobs/{id}/cancel',
  summary: 'Cancel a job that is queued or running',
  description:
    "An upload's id is its job's. Files that it has already saved stay, and nothing of the others is saved. Answers 409 once the job has finished.",
  params: jobId,
  answer: job,
});

export const uploadState = job.extend({
  result: uploadAnswer.nullable().describe("Once it has ended, the upload's usual answer"),
});
export type UploadState = z.infer<typeof uploadState>;

export const getUpload = endpoint({
  ...common,
  tag: 'Uploads',
  method: 'GET',
  path: '/api/uploads/{id}',
  summary: 'How far an upload is, and its result',
  params: jobId,
  answer: uploadState,
});

export const runJobs = endpoint({
  method: 'GET',
  path: '/api/cron',
  tag: 'Service',
  summary: 'Work on the jobs that are due',
  description: 'For hosts that keep no process alive. Send `CRON_SECRET` as the bearer token.',
  access: 'public',
  answer: done,
});
