import {
  bigserial,
  boolean,
  customType,
  date,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  timestamp,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { createdAt, firmId, ownFirmOnly } from './firms';
import { isin } from './hub';

const bytea = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });
const moment = (name: string) => timestamp(name, { withTimezone: true });

export interface SftpAccess {
  host: string;
  port: number;
  username: string;
  folder: string;
  login: 'password' | 'key';
  /** Encrypted. */
  secret: string;
  /** The pinned fingerprint. Null until the connection is tested. */
  hostKey: string | null;
}

export const recipients = pgTable(
  'recipients',
  {
    id: uuid('id').primaryKey(),
    firmId: firmId(),
    name: text('name').notNull(),
    emails: json('emails').$type<string[]>().notNull(),
    /** These two as the API takes them. */
    selection: json('selection').notNull(),
    files: json('files').notNull(),
    sftp: json('sftp').$type<SftpAccess>(),
    scheduleDay: integer('schedule_day'),
    nextDraftOn: date('next_draft_on'),
    /** Why the schedule last made no draft. */
    scheduleFault: text('schedule_fault'),
    changedAt: moment('changed_at').notNull().defaultNow(),
  },
  (table) => [unique().on(table.firmId, table.name), index().on(table.nextDraftOn), ownFirmOnly()],
);

export interface FrozenFile {
  name: string;
  format: 'csv' | 'xlsx';
  sha256: string;
  size: number;
  isins: number;
  rows: number;
  withheld: number;
  flattened: number;
}

export type IsinCounts = Record<'added' | 'changed' | 'removed', number>;

export const deliveries = pgTable(
  'deliveries',
  {
    id: uuid('id').primaryKey(),
    firmId: firmId(),
    recipientId: uuid('recipient_id').references(() => recipients.id, { onDelete: 'set null' }),
    recipientName: text('recipient_name').notNull(),
    status: text('status', { enum: ['draft', 'returned', 'sending', 'sent', 'failed'] }).notNull(),
    author: text('author').notNull(),
    /** Null for an API key or a schedule. */
    authorId: uuid('author_id'),
    createdAt: createdAt(),
    corrects: uuid('corrects'),
    reason: text('reason'),
    changesOnly: boolean('changes_only').notNull(),
    comparedWith: uuid('compared_with'),
    files: json('files').$type<FrozenFile[]>().notNull(),
    /** How each of the recipient's files was made, by its key. A file without rows has a form too. */
    forms: json('forms').notNull(),
    changes: json('changes').$type<IsinCounts>().notNull(),
    leftOutCount: integer('left_out_count').notNull(),
    leftOut: json('left_out').notNull(),
    changedFields: json('changed_fields').notNull(),
    changeList: json('change_list').notNull(),
    /** How the data differed from it when last compared. `state` is a hash of all that the comparison read. */
    since: json('since').$type<IsinCounts & { corrected: number; state: string }>().notNull(),
    approver: text('approver'),
    approvedAt: moment('approved_at'),
    jobId: uuid('job_id'),
    /** Rises when a user sends it again on purpose. Within one round, what is known to have arrived is skipped. */
    round: integer('round').notNull().default(0),
    /** How many of its files this round has put on the SFTP server. */
    uploaded: integer('uploaded').notNull().default(0),
    lastError: text('last_error'),
    sentAt: moment('sent_at'),
  },
  (table) => [index().on(table.firmId, table.createdAt), index().on(table.recipientId), ownFirmOnly()],
);

const ofDelivery = () => ({
  firmId: firmId(),
  deliveryId: uuid('delivery_id')
    .notNull()
    .references(() => deliveries.id, { onDelete: 'cascade' }),
});

/** The files' bytes, each part deflated by itself. The firm's role can add to this table and the next two, but change nothing. */
export const deliveryParts = pgTable(
  'delivery_parts',
  {
    ...ofDelivery(),
    file: integer('file').notNull(),
    part: integer('part').notNull(),
    bytes: bytea('bytes').notNull(),
  },
  (table) => [primaryKey({ columns: [table.deliveryId, table.file, table.part] }), ownFirmOnly()],
);

/** What a delivery said, for a batch of ISINs in one file. See lib/deliveries/draft/told-rows.ts. */
export const deliveryRows = pgTable(
  'delivery_rows',
  {
    ...ofDelivery(),
    key: text('key').notNull(),
    firstIsin: isin('first_isin').notNull(),
    lastIsin: isin('last_isin').notNull(),
    /** These two are joined by commas. A delivery of changes has the rows of all `isins`, but its file only those `held`. */
    isins: text('isins').notNull(),
    held: text('held').notNull(),
    packed: bytea('packed').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.deliveryId, table.key, table.firstIsin] }),
    index().on(table.firmId, table.firstIsin, table.lastIsin),
    ownFirmOnly(),
  ],
);

export const deliveryEvents = pgTable(
  'delivery_events',
  {
    id: bigserial('id', { mode: 'number' }).primaryKey(),
    ...ofDelivery(),
    step: text('step').notNull(),
    who: text('who').notNull(),
    detail: text('detail'),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.deliveryId), ownFirmOnly()],
);

/** One for each address, so that a download says whose link it came by. */
export const deliveryLinks = pgTable(
  'delivery_links',
  {
    ...ofDelivery(),
    round: integer('round').notNull(),
    email: text('email').notNull(),
    tokenHash: text('token_hash').notNull().unique(),
    /** `mailing` is saved before the mail is handed over, and stays while it may or may not have gone out. */
    state: text('state', { enum: ['unsent', 'mailing', 'mailed'] }).notNull(),
    expiresAt: moment('expires_at').notNull(),
    isRevoked: boolean('is_revoked').notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.deliveryId, table.round, table.email] }), ownFirmOnly()],
);
