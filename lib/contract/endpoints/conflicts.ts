import { z } from 'zod';
import { endpoint } from '../endpoint';
import { cellState, dataType, done, fieldInfo, fieldText, isinText, pageQuery } from '../schemas/fields';

const common = { tag: 'Conflicts', access: 'member' } as const;

const side = z.object({
  value: z.string().nullable().describe('Null for a blank'),
  state: cellState,
  date: z.iso.date().nullable().describe('The date that its file stated for it'),
  source: z.string().describe('The sender, else the name of the file'),
  import_id: z.uuid().nullable(),
  filename: z.string().nullable(),
  uploaded_at: z.iso.datetime().nullable(),
});
export type ConflictSide = z.infer<typeof side>;

export const conflict = z
  .object({
    id: z.string().describe('It changes when either value does'),
    isin: z.string(),
    fund_name: z.string().nullable(),
    data_type: dataType,
    field: fieldInfo,
    scope: z.string().nullable().describe('Its period or listing'),
    kept: side.describe('The value in use'),
    offered: side,
  })
  .meta({ id: 'Conflict' });
export type ConflictView = z.infer<typeof conflict>;

export const conflictFilter = z.object({
  isin: isinText.optional(),
  import_id: z.string().max(64).optional().describe('Either value came with this import'),
  sender: z.string().max(200).optional().describe('Either value came from this sender'),
  data_type: dataType.optional(),
  field: fieldText.optional(),
});
export type ConflictFilter = z.infer<typeof conflictFilter>;

export const conflictList = z.object({
  rows: z.array(conflict),
  total: z.number().int(),
  fields: z.array(z.object({ field: fieldInfo, count: z.number().int() })).describe('Whatever `field` is asked for'),
});
export type ConflictList = z.infer<typeof conflictList>;

export const listConflicts = endpoint({
  ...common,
  method: 'GET',
  path: '/api/conflicts',
  summary: 'The open conflicts, by ISIN',
  query: conflictFilter.extend(pageQuery(50)),
  answer: conflictList,
});

const take = z.enum(['kept', 'offered']);

export const settleConflict = endpoint({
  ...common,
  method: 'POST',
  path: '/api/conflicts/{id}',
  summary: 'Settle a conflict. It stays settled until either side says something new',
  params: z.object({ id: z.string().max(100) }),
  body: z.object({ take }),
  answer: done,
});

export const bulkSettlement = conflictFilter.extend({
  take,
  ids: z.array(z.string().max(100)).max(1000).optional(),
  expected: z
    .number()
    .int()
    .optional()
    .describe('How many the caller saw. If there are more or fewer now, the answer is 409'),
});
export type BulkSettlement = z.infer<typeof bulkSettlement>;

export const settleConflicts = endpoint({
  ...common,
  method: 'POST',
  path: '/api/conflicts',
  summary: 'Settle all the conflicts of an import, a field, a sender or an ISIN',
  body: bulkSettlement,
  answer: done.extend({ settled: z.number().int() }),
});

export const scopeChange = z.object({
  isin: z.string(),
  data_type: dataType,
  before: z.string().nullable(),
  after: z.string().nullable(),
});
export type ScopeChange = z.infer<typeof scopeChange>;

export const listScopeChanges = endpoint({
  ...common,
  method: 'GET',
  path: '/api/scope-changes',
  summary: 'The ISINs whose exports have another period or listing since the upgrade from 0.1.0',
  query: z.object(pageQuery(50)),
  answer: z.object({ rows: z.array(scopeChange), total: z.number().int() }),
});

export const dismissScopeChanges = endpoint({
  ...common,
  access: 'admin',
  method: 'DELETE',
  path: '/api/scope-changes',
  summary: 'Dismiss that list',
  answer: done,
});

export const rankSenders = endpoint({
  ...common,
  access: 'admin',
  method: 'PUT',
  path: '/api/senders/ranks',
  summary: 'Rank senders. From then on, an undated value from a lower one raises a conflict instead of replacing',
  body: z.object({
    senders: z.array(z.string().trim().min(1).max(200)).max(100).describe('Highest first. Others rank below these'),
  }),
  answer: done,
});
