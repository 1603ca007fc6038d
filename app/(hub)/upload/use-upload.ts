import { useState } from 'react';
import { CallError, call } from '@/lib/client/call';
import { type Upload, upload } from '@/lib/client/upload';
import { refreshAnswers } from '@/lib/client/use-answer';
import { loadSamples, type UploadAnswer } from '@/lib/contract/endpoints/uploads';
import { FINISHED, type Progress, sendingProgress, serverProgress } from './progress';
import { enqueue, type QueuedFile } from './queue';

/** An error message, with optional detail. */
export type Failure = [text: string, more?: string];

/** The server's answer, or why there is none. */
export type Outcome = { answer: UploadAnswer } | { failure: Failure };

export interface Uploading {
  queue: QueuedFile[];
  /** Why files were not added, or not sent. */
  problems: string[];
  progress: Progress | null;
  busy: boolean;
  outcome: Outcome | null;
  add: (files: File[]) => void;
  /** Without a file, clears the list. */
  remove: (file?: File) => void;
  send: (options: Omit<Upload, 'files'>) => void;
  sendSamples: () => void;
  dismiss: () => void;
}

function failureOf(error: unknown): Failure {
  const { status, detail } = error instanceof CallError ? error : new CallError(-1);
  if (status === 422) return ['Invalid file format or data. Please check your CSV file.'];
  if (status === 400) return [detail ?? 'Bad request. Please check your file.'];
  if (status === 500) return ['Server error. Please try again later.'];
  if (status === 0)
    return ['Transformation failed', 'The connection was lost. Recent Activity shows any file that was saved.'];
  return [detail ?? 'Transformation failed'];
}

/** The state of an upload: empty, queued, processing, then its result. */
export function useUpload(): Uploading {
  const [queue, setQueue] = useState<QueuedFile[]>([]);
  const [problems, setProblems] = useState<string[]>([]);
  const [progress, setProgress] = useState<Progress | null>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  async function run(start: Progress, work: () => Promise<UploadAnswer>): Promise<void> {
    setProblems([]);
    setOutcome(null);
    setProgress(start);
    const ended = await work().then(
      (answer): Outcome => ({ answer }),
      (error: unknown): Outcome => ({ failure: failureOf(error) }),
    );
    // Refresh the page's data first, so that the result is not shown beside old coverage and then shifted.
    await refreshAnswers();
    setProgress('answer' in ended ? FINISHED : null);
    setOutcome(ended);
  }

  function send(options: Omit<Upload, 'files'>): void {
    const files = queue.map(({ file }) => file);
    if (files.length === 0) {
      setProblems(['Please upload at least one file before transforming.']);
      return;
    }
    void run(sendingProgress(0), async () => {
      const answer = await upload(
        { ...options, files },
        {
          onSent: (share) => setProgress(sendingProgress(share)),
          onProgress: (server) => setProgress(serverProgress(server, files)),
        },
      );
      setQueue(
        files.filter((_, index) => !answer.file_results[index]?.import_id).map((file) => ({ file, hasFailed: true })),
      );
      return answer;
    });
  }

  function change(changed: QueuedFile[], refusals: string[] = []): void {
    setQueue(changed);
    setProblems(refusals);
    setProgress(null);
  }

  return {
    queue,
    problems,
    progress,
    outcome,
    busy: progress !== null && progress !== FINISHED,
    add: (files) => {
      const added = enqueue(queue, files);
      change(added.queue, added.refusals);
    },
    remove: (gone) => change(gone ? queue.filter(({ file }) => file !== gone) : []),
    send,
    sendSamples: () => run({ ...sendingProgress(1), text: 'Loading the sample files' }, () => call(loadSamples, {})),
    dismiss: () => {
      setOutcome(null);
      setProgress(null);
    },
  };
}
