import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  customType,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { createdAt, firmId, ownFirmOnly } from './firms';

const bytea = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });
const moment = (name: string) => timestamp(name, { withTimezone: true });

/** Whose job it is: a user, an API key or a schedule. */
export interface JobActor {
  firmId: string;
  name: string;
  userId: string | null;
  isAdmin: boolean;
}

/** What a firm sees of a job. pg-boss holds only a ticket that names it. */
export const jobs = pgTable(
  'jobs',
  {
    id: uuid('id').primaryKey(),
    firmId: firmId(),
    number: bigint('number', { mode: 'number' }).notNull().generatedAlwaysAsIdentity(),
    kind: text('kind').notNull(),
    line: text('line').notNull(),
    title: text('title').notNull(),
    actor: json('actor').$type<JobActor>().notNull(),
    input: json('input').notNull(),
    key: text('key'),
    status: text('status', { enum: ['queued', 'running', 'done', 'failed', 'cancelled'] })
      .notNull()
      .default('queued'),
    step: integer('step').notNull().default(0),
    tries: integer('tries').notNull(),
    retrySeconds: integer('retry_seconds').notNull(),
    /** Only the first unfinished job of a line has one. */
    ticket: uuid('ticket'),
    /** New for each run. A run may commit only while this is still its own. */
    lease: uuid('lease'),
    aliveAt: moment('alive_at'),
    progress: json('progress'),
    result: json('result'),
    /** Why it failed, or why its last try did. */
    failure: json('failure').$type<{ status: number; detail: string }>(),
    /** A caller has received the answer to the request that queued it. */
    isAnswered: boolean('is_answered').notNull().default(false),
    createdAt: createdAt(),
    endedAt: moment('ended_at'),
  },
  (table) => [
    index('jobs_by_line').on(table.firmId, table.line, table.number),
    index('jobs_running').on(table.aliveAt).where(sql`status = 'running'`),
    uniqueIndex('jobs_by_key').on(table.firmId, table.kind, table.key).where(sql`key is not null`),
    ownFirmOnly(),
  ],
);

/** The gzipped files of an upload, until its job has imported them. They are stored before the job is. */
export const uploadParts = pgTable(
  'upload_parts',
  {
    firmId: firmId(),
    uploadId: uuid('upload_id').notNull(),
    file: integer('file').notNull(),
    part: integer('part').notNull(),
    bytes: bytea('bytes').notNull(),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.uploadId, table.file, table.part] }), ownFirmOnly()],
);

/** What an upload answers for each file that its job has dealt with. */
export const uploadResults = pgTable(
  'upload_results',
  {
    firmId: firmId(),
    uploadId: uuid('upload_id')
      .notNull()
      .references(() => jobs.id, { onDelete: 'cascade' }),
    file: integer('file').notNull(),
    importId: uuid('import_id'),
    /** Gzipped JSON. It describes every column, and a wide file has over a thousand. */
    result: bytea('result').notNull(),
  },
  (table) => [primaryKey({ columns: [table.uploadId, table.file] }), ownFirmOnly()],
);
