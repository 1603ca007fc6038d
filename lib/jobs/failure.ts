import { isDatabaseDown, isDiskFull } from '@/db/outage';
import { HubError } from '@/lib/contract/error';
import { Refusal } from '@/lib/read/refusal';

export interface Failure {
  status: number;
  detail: string;
}

export const DISK_FULL =
  "The server's disk is full, so this was not saved. Ask your operator to make room, then try again.";

/** What a caller may learn of an error: anything unforeseen is told without internals. */
export function failureOf(error: unknown): Failure {
  if (error instanceof HubError) return { status: error.status, detail: error.message };
  if (error instanceof Refusal) return { status: 422, detail: error.message };
  if (isDiskFull(error)) return { status: 507, detail: DISK_FULL };
  if (isDatabaseDown(error)) return { status: 503, detail: 'The database is not reachable. Please try again shortly.' };
  return { status: 500, detail: 'Server error. Please try again later.' };
}

export const CUT_OFF: Failure = {
  status: 500,
  detail:
    'The server stopped each time it worked on this, so it is not tried again. Nothing of it was saved. The server may have too little memory for it.',
};
