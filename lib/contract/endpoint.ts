import type { z } from 'zod';

/**
 * `member`: a signed-in user or an API key. `person`: a signed-in user. `admin`: a signed-in firm admin. `session`: like
 * `person`, and also a user who has yet to set up the second factor that the firm requires.
 */
export type Access = 'public' | 'member' | 'session' | 'person' | 'admin';

/** One call of the API. Its route validates with it, the client is typed by it, and OpenAPI is generated from it. */
export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** With parameters in braces: `/api/imports/{id}/undo`. */
  path: string;
  tag: string;
  summary: string;
  description?: string;
  access: Access;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** JSON unless given. The handler reads a `multipart` or `binary` body itself, as a stream. */
  encoding?: 'form' | 'multipart' | 'binary';
  /** It waits for a job. With `Prefer: respond-async` it answers 202 at once, with the job's id under this name. */
  job?: 'upload_id' | 'job_id';
  /** The JSON answer, or the media types of a download. */
  answer: z.ZodType | { download: string[] };
}

export const endpoint = <const E extends Endpoint>(definition: E): E => definition;

export type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

export type AnswerOf<E extends Endpoint> = Parsed<E['answer']>;
