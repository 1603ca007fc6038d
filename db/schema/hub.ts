import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  customType,
  date,
  doublePrecision,
  foreignKey,
  index,
  integer,
  json,
  jsonb,
  pgSequence,
  pgTable,
  primaryKey,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Audit, FindingGroup } from '@/lib/check/auditor';
import type { FirmDefault } from '@/lib/check/offers';
import type { ImportPlan, ImportSettings } from '@/lib/map/plan';
import type { ColumnChoice } from '@/lib/map/types';
import type { FileFormat } from '@/lib/read/source';
import type { Conflict } from '@/lib/record/conflicts';
import type { Contribution, Source } from '@/lib/record/contribution';
import type { Change } from '@/lib/record/draft';
import type { ImportCounts } from '@/lib/record/import-counts';
import type { FundRecord } from '@/lib/record/types';
import type { StandardId } from '@/lib/standards/types';
import { createdAt, firmId, ownAndPublishedOnly, ownFirmOnly } from './firms';

const bytea = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

/** Sorted by bytes, which is quicker than by a language's rules and the same on every server. */
export const isin = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });

const standard = () => text('standard').$type<StandardId>().notNull();

/** Orders imports and edits together. Taken under the firm's lock. */
export const positions = pgSequence('positions');

export type FirmSettings = Pick<ImportSettings, 'threshold' | 'qualityThreshold' | 'level'>;

export const firmState = pgTable(
  'firm_state',
  {
    firmId: firmId().primaryKey(),
    /** Rises with every change to the firm's records, so that a stored audit is known to be out of date. */
    revision: bigint('revision', { mode: 'number' }).notNull().default(0),
    /** Kept so that a page of coverage need not count them. */
    fundCount: integer('fund_count').notNull().default(0),
    settings: jsonb('settings').$type<FirmSettings>(),
    defaults: jsonb('defaults').$type<FirmDefault[]>().notNull().default([]),
  },
  () => [ownFirmOnly()],
);

export const imports = pgTable(
  'imports',
  {
    id: uuid('id').primaryKey(),
    firmId: firmId(),
    uploadId: uuid('upload_id').notNull(),
    position: bigint('position', { mode: 'number' }).notNull(),
    filename: text('filename').notNull(),
    size: integer('size').notNull(),
    format: text('format').$type<FileFormat>().notNull(),
    standard: standard(),
    status: text('status').$type<'applied' | 'needs_isin' | 'undone'>().notNull(),
    sender: text('sender'),
    /** What the fold needs to know of it. */
    source: json('source').$type<Source>().notNull(),
    who: text('who').notNull(),
    createdAt: createdAt(),
    /** The first table's headers. */
    layout: jsonb('layout').$type<string[]>().notNull(),
    settings: json('settings').$type<ImportSettings>().notNull(),
    plan: json('plan').$type<ImportPlan>().notNull(),
    /** Where in the file each field stands, taken from the plan for a value's history. Null until first needed. */
    places: jsonb('places').$type<Record<string, string>>(),
    /** See lib/store/packing.ts. */
    dictionary: text('dictionary'),
    counts: jsonb('counts').$type<ImportCounts>().notNull(),
    qualityScore: doublePrecision('quality_score'),
    /** The rows that were not saved. */
    rejected: json('rejected').$type<FindingGroup[]>().notNull(),
    audit: json('audit').$type<Audit>().notNull(),
    /** The firm's revision and the day for which `audit` holds. */
    auditedAt: text('audited_at').notNull(),
  },
  (table) => [index('imports_by_position').on(table.firmId, table.position), ownFirmOnly()],
);

/** The uploaded bytes, gzipped and cut into parts. */
export const importParts = pgTable(
  'import_parts',
  {
    firmId: firmId(),
    importId: uuid('import_id')
      .notNull()
      .references(() => imports.id, { onDelete: 'cascade' }),
    part: integer('part').notNull(),
    bytes: bytea('bytes').notNull(),
  },
  (table) => [primaryKey({ columns: [table.importId, table.part] }), ownFirmOnly()],
);

/** Parts of large files that are still on their way. */
export const uploadChunks = pgTable(
  'upload_chunks',
  {
    firmId: firmId(),
    fileId: uuid('file_id').notNull(),
    part: integer('part').notNull(),
    bytes: bytea('bytes').notNull(),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.firmId, table.fileId, table.part] }), ownFirmOnly()],
);

/** The work of a job that is under way. See lib/store/draft.ts. */
export const drafts = pgTable(
  'drafts',
  { id: uuid('id').primaryKey(), firmId: firmId(), isHidden: boolean('is_hidden').notNull().default(true) },
  () => [ownFirmOnly()],
);

/** The draft that added the row, which may be long gone. */
const draft = () => uuid('draft');

export const funds = pgTable(
  'funds',
  {
    firmId: firmId(),
    isin: isin('isin').notNull(),
    name: text('name'),
    closedFrom: date('closed_from'),
    /** What the share classes of one fund have in common: its LEI. */
    fundKey: text('fund_key'),
    draft: draft(),
    /** Kept without case and accents, as folding it for each match would take most of a search's time. */
    searchText: text('search_text').generatedAlwaysAs(
      sql`folded(coalesce(name, '') || chr(10) || isin COLLATE "default")`,
    ),
  },
  (table) => [
    primaryKey({ columns: [table.firmId, table.isin] }),
    index('funds_by_fund').on(table.firmId, table.fundKey).where(sql`fund_key is not null`),
    ownAndPublishedOnly('draft'),
  ],
);

const ofFund = { firmId: uuid('firm_id').notNull(), isin: isin('isin').notNull() };

const recordColumns = () => ({
  ...ofFund,
  standard: standard(),
  /** Only ever read and written whole, which is quicker as text than as `jsonb`. */
  record: json('record').$type<FundRecord>().notNull(),
  /** The record's stamps, periods and listings, which most exports can do without. Read both through the `RecordStore`. */
  basis: json('basis').$type<Pick<FundRecord, 'stamps' | 'scoped'>>(),
  ready: boolean('ready').notNull(),
  /** Its readiness from the fund's closing date on. */
  readyClosed: boolean('ready_closed'),
  /** The ids of the fields that keep it from being Ready. */
  blockers: text('blockers').array().notNull(),
  /** The earliest of its reference dates, by which it turns stale. */
  oldestDate: date('oldest_date'),
  /** The date of its oldest dated group, periods aside, by which its sender is chased. */
  groupDate: date('group_date'),
  /** The same five from each date for which something is pending. Read them through `lib/store/sql.ts`. */
  upcoming: json('upcoming'),
  /** Its open conflicts, or null. */
  conflicts: json('conflicts').$type<Conflict[]>(),
});

export const records = pgTable('records', { ...recordColumns(), draft: draft() }, (table) => [
  index('records_in_conflict').on(table.firmId, table.isin).where(sql`conflicts is not null`),
  primaryKey({ columns: [table.firmId, table.isin, table.standard] }),
  foreignKey({ columns: [table.firmId, table.isin], foreignColumns: [funds.firmId, funds.isin] }).onDelete('cascade'),
  ownAndPublishedOnly('draft'),
]);

/** The records that replace others when their draft is published. */
export const draftRecords = pgTable(
  'draft_records',
  {
    ...recordColumns(),
    draft: draft()
      .notNull()
      .references(() => drafts.id, { onDelete: 'cascade' }),
  },
  (table) => [index('draft_records_by_draft').on(table.draft), ownFirmOnly()],
);

export const contributions = pgTable(
  'contributions',
  {
    ...ofFund,
    position: bigint('position', { mode: 'number' }).notNull(),
    standard: standard(),
    /** Null for an edit. */
    importId: uuid('import_id'),
    /** Who made the edit; an import has its own. */
    who: text('who'),
    createdAt: createdAt(),
    /** An array is packed with its import's dictionary. Read it through the `RecordStore`. */
    contribution: json('contribution').$type<Contribution | unknown[]>().notNull(),
    /** What an import changed when it ran; null if it began the record. */
    changes: json('changes').$type<Change[]>(),
  },
  (table) => [
    primaryKey({ columns: [table.firmId, table.isin, table.position, table.standard] }),
    index('contributions_by_import').on(table.importId, table.isin).where(sql`import_id is not null`),
    foreignKey({ columns: [table.firmId, table.isin], foreignColumns: [funds.firmId, funds.isin] }).onDelete('cascade'),
    ownAndPublishedOnly('import_id'),
  ],
);

/** The contributions that a draft adds to a stored import or, without an import's id, rewrites. */
export const draftContributions = pgTable(
  'draft_contributions',
  {
    ...ofFund,
    position: bigint('position', { mode: 'number' }).notNull(),
    standard: standard(),
    importId: uuid('import_id'),
    /** Null if only the changes are rewritten. */
    contribution: json('contribution'),
    changes: json('changes'),
    draft: draft()
      .notNull()
      .references(() => drafts.id, { onDelete: 'cascade' }),
  },
  (table) => [index('draft_contributions_by_draft').on(table.draft), ownFirmOnly()],
);

/** The edits and the closure of an ISIN whose last import was undone. */
export const setAside = pgTable(
  'set_aside',
  {
    ...ofFund,
    importId: uuid('import_id')
      .notNull()
      .references(() => imports.id, { onDelete: 'cascade' }),
    /** The import that took the ISIN away. After a change of its mapping it still stands. */
    droppedBy: uuid('dropped_by'),
    closedFrom: date('closed_from'),
    /** Rows of `contributions`. */
    edits: json('edits').$type<{ position: number; contribution: Contribution }[]>(),
  },
  (table) => [primaryKey({ columns: [table.firmId, table.isin, table.importId] }), ownFirmOnly()],
);

/** The records whose exported period or listing the upgrade from 0.1.0 changed. */
export const scopeChanges = pgTable(
  'scope_changes',
  { ...ofFund, standard: standard(), before: text('before'), after: text('after') },
  (table) => [
    primaryKey({ columns: [table.firmId, table.isin, table.standard] }),
    foreignKey({ columns: [table.firmId, table.isin], foreignColumns: [funds.firmId, funds.isin] }).onDelete('cascade'),
    ownFirmOnly(),
  ],
);

/** Whoever sends a firm files, or owes it data. Imports and the universe refer to one by name. */
export const senders = pgTable(
  'senders',
  {
    firmId: firmId(),
    name: text('name').notNull(),
    /** 1 is the highest. */
    rank: integer('rank'),
    contacts: jsonb('contacts').$type<{ name: string; email: string }[]>().notNull().default([]),
    frequency: text('frequency').$type<'daily' | 'weekly' | 'monthly' | 'quarterly' | 'half_yearly' | 'yearly'>(),
    /** Its last chase in each standard. */
    chased: jsonb('chased').$type<Partial<Record<StandardId, { at: string; by: string }>>>().notNull().default({}),
  },
  (table) => [primaryKey({ columns: [table.firmId, table.name] }), ownFirmOnly()],
);

export const savedMappings = pgTable(
  'saved_mappings',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    firmId: firmId(),
    standard: standard(),
    header: text('header').notNull(),
    occurrence: integer('occurrence').notNull(),
    layout: jsonb('layout').$type<string[]>().notNull(),
    choice: json('choice').$type<ColumnChoice>().notNull(),
    who: text('who').notNull(),
    createdAt: createdAt(),
  },
  (table) => [index('saved_mappings_by_firm').on(table.firmId), ownFirmOnly()],
);
