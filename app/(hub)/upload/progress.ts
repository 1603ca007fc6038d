import type { UploadProgress } from '@/lib/contract/endpoints/uploads';
import { counted, figure } from '../_parts/wording';

const [STARTED, SENT, DONE] = [20, 80, 100];

const STAGES: Record<UploadProgress['stage'], string> = { reading: 'Reading', mapping: 'Mapping', saving: 'Saving' };

export interface Progress {
  percent: number;
  text: string;
  /** The server's current step, once it has the files. */
  server?: UploadProgress;
}

export const FINISHED: Progress = { percent: DONE, text: 'Done' };

export const sendingProgress = (share: number): Progress => ({
  percent: STARTED + Math.floor(share * (SENT - STARTED)),
  text: share < 1 ? 'Uploading' : 'Waiting for the server',
});

/** The last fifth of the bar follows the files and the rows that the server has saved. */
export function serverProgress(server: UploadProgress, files: File[]): Progress {
  const { file, stage, rows, total_rows: total } = server;
  const saved = stage === 'saving' && total ? Math.min(rows / total, 1) : 0;
  const count = stage === 'saving' && total ? `${figure(rows)} of ${counted(total, 'row')}` : counted(rows, 'row');
  return {
    percent: Math.min(DONE - 1, SENT + Math.floor(((file + saved) / files.length) * (DONE - SENT))),
    text: `${STAGES[stage]} ${files[file]?.name ?? ''}${rows > 0 ? `: ${count}` : ''}`,
    server,
  };
}

export function statusOf(index: number, { server }: Progress): string {
  if (!server) return 'Uploading';
  if (index === server.file) return STAGES[server.stage];
  return index < server.file ? 'Processed' : 'Waiting';
}
