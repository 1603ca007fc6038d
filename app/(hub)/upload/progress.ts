import type { Job } from '@/lib/contract/endpoints/jobs';
import type { UploadProgress } from '@/lib/contract/endpoints/uploads';
import { counted, figure } from '../_parts/wording';

const [STARTED, SENT, DONE] = [20, 80, 100];

const STAGES: Record<UploadProgress['stage'], string> = { reading: 'Reading', mapping: 'Mapping', saving: 'Saving' };

export interface Progress {
  percent: number;
  text: string;
  /** The server's current step, once it has the files. */
  server?: UploadProgress;
  /** How many files the server has, those in ZIP archives included. */
  files?: number;
}

export const FINISHED: Progress = { percent: DONE, text: 'Done' };

export const sendingProgress = (share: number): Progress => ({
  percent: STARTED + Math.floor(share * (SENT - STARTED)),
  text: share < 1 ? 'Uploading' : 'Waiting for the server',
});

/** How much of a job's files has been saved, from 0 to 1. */
export function shareDone({ file, stage, rows, total_rows: total }: UploadProgress, files: string[]): number {
  return (file + (stage === 'saving' && total ? Math.min(rows / total, 1) : 0)) / files.length;
}

/** The last fifth of the bar follows the files and the rows that the server has saved. */
export function serverProgress(server: UploadProgress, files: string[]): Progress {
  const { file, stage, rows, total_rows: total } = server;
  const count = stage === 'saving' && total ? `${figure(rows)} of ${counted(total, 'row')}` : counted(rows, 'row');
  const place = files.length > 1 ? ` (${figure(file + 1)} of ${figure(files.length)})` : '';
  return {
    percent: Math.min(DONE - 1, SENT + Math.floor(shareDone(server, files) * (DONE - SENT))),
    text: `${STAGES[stage]} ${files[file] ?? ''}${place}${rows > 0 ? `: ${count}` : ''}`,
    server,
    files: files.length,
  };
}

/** Null for a job that cannot be asked after just now. */
export function jobProgress(job: Job | null): Progress {
  if (job?.progress) return serverProgress(job.progress, job.files);
  if (!job) return { percent: SENT, text: 'The server cannot be reached. The files are stored, and will be imported.' };
  return { percent: SENT, text: job.status === 'queued' ? 'Waiting for its turn' : 'Working' };
}

export function statusOf(index: number, sent: number, { server, percent, files }: Progress): string {
  if (!server) return percent < SENT ? 'Uploading' : 'Waiting';
  if (files !== sent) return 'Processing';
  if (index === server.file) return STAGES[server.stage];
  return index < server.file ? 'Processed' : 'Waiting';
}
