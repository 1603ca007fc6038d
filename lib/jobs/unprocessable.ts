import { HubError } from '@/lib/contract/error';
import { Refusal } from '@/lib/read/refusal';

/** Once a file is stored, a refusal is no longer one file's result among others but the answer to the request. */
export function asUnprocessable(error: unknown): never {
  throw error instanceof Refusal ? new HubError(422, error.message) : error;
}
