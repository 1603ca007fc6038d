import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { CallError, call } from '@/lib/client/call';
import { followUpload, randomUuid, type Upload, upload } from '@/lib/client/upload';
import { refreshAnswers } from '@/lib/client/use-answer';
import { getUpload } from '@/lib/contract/endpoints/jobs';
import { loadSamples, type UploadAnswer } from '@/lib/contract/endpoints/uploads';
import { FINISHED, jobProgress, type Progress, sendingProgress } from './progress';
import { changedOnDisk, enqueue, idOf, type QueuedFile } from './queue';

/** Where the browser keeps the id of its upload until the result has been shown. */
const UNSEEN_UPLOAD = 'upload';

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
  /** The upload's job, while the server has the files. */
  jobId: string | null;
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
    return ['Transformation failed', 'The connection was lost. Press Transform Data again: no file is saved twice.'];
  return [detail ?? 'Transformation failed'];
}

/** The kept upload may be another firm's, or so old that the server has forgotten it. */
function forgetUnknown(error: unknown): void {
  if (error instanceof CallError && error.status === 404) localStorage.removeItem(UNSEEN_UPLOAD);
}

/** The state of an upload: empty, queued, processing, then its result. */
export function useUpload(): Uploading {
  const [queue, setQueue] = useState<QueuedFile[]>([]);
  const [problems, setProblems] = useState<string[]>([]);
  const [progress, setProgress] = useState<Progress | null>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [jobId, setJobId] = useState<string | null>(null);
  const visit = useRef(new AbortController());
  /** What was sent without an answer. Sending the same again repeats its key. */
  const unanswered = useRef<{ sent: string; key: string }>(undefined);

  async function run(start: Progress, work: () => Promise<UploadAnswer>): Promise<void> {
    const { signal } = visit.current;
    setProblems([]);
    setOutcome(null);
    setProgress(start);
    const ended = await work().then(
      (answer): Outcome => ({ answer }),
      (error: unknown): Outcome => ({ failure: failureOf(error) }),
    );
    if (signal.aborted) return;
    // Refresh the page's data first, so that the result is not shown beside old coverage and then shifted.
    await refreshAnswers();
    setProgress('answer' in ended ? FINISHED : null);
    setOutcome(ended);
  }

  async function follow(id: string): Promise<UploadAnswer> {
    const { signal } = visit.current;
    localStorage.setItem(UNSEEN_UPLOAD, id);
    setJobId(id);
    try {
      // Between two files a job has no progress, and the bar must not fall back.
      return await followUpload(id, signal, (state) =>
        setProgress((last) => (state && !state.progress && last?.server ? last : jobProgress(state))),
      );
    } finally {
      if (!signal.aborted) localStorage.removeItem(UNSEEN_UPLOAD);
      setJobId(null);
    }
  }

  const resume = useEffectEvent(async (): Promise<void> => {
    const id = localStorage.getItem(UNSEEN_UPLOAD);
    const state = id && (await call(getUpload, { params: { id } }).catch(forgetUnknown));
    if (state) await run(jobProgress(state), () => follow(state.id));
  });

  useEffect(() => {
    const here = new AbortController();
    visit.current = here;
    void resume();
    return () => here.abort();
  }, []);

  /** Sending such a file fails just as if the connection were lost. It leaves the list, to be added as it is now. */
  async function mustBeUnchanged(files: File[]): Promise<void> {
    const changed = await changedOnDisk(files);
    if (changed.length === 0) return;
    setQueue((queued) => queued.filter(({ file }) => !changed.includes(file)));
    const names = changed.map(({ name }) => name).join(', ');
    throw new CallError(
      400,
      `Changed, moved or deleted on your disk since you chose it: ${names}. Nothing was uploaded. Add it again.`,
    );
  }

  function send(options: Omit<Upload, 'files'>): void {
    const files = queue.map(({ file }) => file);
    if (files.length === 0) {
      setProblems(['Please upload at least one file before transforming.']);
      return;
    }
    const sent = JSON.stringify([options, files.map(idOf)]);
    if (unanswered.current?.sent !== sent) unanswered.current = { sent, key: randomUuid() };
    const { key } = unanswered.current;
    void run(sendingProgress(0), async () => {
      await mustBeUnchanged(files);
      const id = await upload({ ...options, files }, key, (share) => setProgress(sendingProgress(share))).catch(
        async (error: unknown) => {
          await mustBeUnchanged(files);
          throw error;
        },
      );
      unanswered.current = undefined;
      const answer = await follow(id);
      // A ZIP has a result for each file in it, and these list its failures.
      const unzipped = answer.file_results.filter(({ archive }) => !archive);
      const plain = files.filter(({ name }) => !answer.file_results.some(({ archive }) => archive === name));
      setQueue(plain.filter((_, index) => !unzipped[index]?.import_id).map((file) => ({ file, hasFailed: true })));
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
    jobId,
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
