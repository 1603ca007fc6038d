import { Refusal, type RefusalCause } from '@/lib/read/refusal';
import type { RecordStore } from '@/lib/store/record-store';
import type { WireStore } from '@/lib/store/wire';

export interface Progress {
  stage: 'reading' | 'mapping' | 'saving';
  rows: number;
  totalRows: number | null;
}

/** What a task has to work with in the worker thread. */
export interface TaskContext {
  store: RecordStore;
  onProgress(progress: Progress): void;
  /** Sends a piece of the file that the task writes. */
  write(bytes: Uint8Array): Promise<void>;
}

/** Every worker has this task, which ends a lease by dropping the open file. */
export interface Closable {
  close(): Promise<void>;
}

/** What the worker may ask of the thread that started it. It never opens the database itself. */
export interface Host extends WireStore {
  write(bytes: Uint8Array): Promise<void>;
  progress(progress: Progress): void;
}

/** The part of a call's answer that holds its error. */
interface Message {
  e?: unknown;
}

/** An error loses its class between threads, so a refusal travels as plain data. */
export function serialize(message: Message): Message {
  const { e } = message;
  return e instanceof Refusal ? { ...message, e: { refusal: e.kind, message: e.message } } : message;
}

export function deserialize(message: Message): Message {
  const sent = message.e as { refusal?: RefusalCause; message: string } | undefined;
  return sent?.refusal ? { ...message, e: new Refusal(sent.refusal, sent.message) } : message;
}
