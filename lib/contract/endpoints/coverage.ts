import { z } from 'zod';
import { keyedBy } from '@/lib/standards/registry';
import { endpoint } from '../endpoint';
import { columnName, columnView, listedCell } from '../schemas/columns';
import { dataType, fieldRef, fieldText, isinText, typedValue } from '../schemas/fields';
import { finding } from '../schemas/quality';
import { selection } from '../schemas/selection';

const common = { tag: 'Funds', access: 'member' } as const;

export const READINESS_FILTERS = ['ready', 'not_ready', 'faulty', 'no_data'] as const;

const readinessFilter = z.enum(READINESS_FILTERS).optional().describe('`not_ready` is `faulty` and `no_data` together');

export const coverageRow = z
  .object({
    isin: z.string(),
    fund_name: z.string().nullable(),
    ...keyedBy('readyFlag', () => z.boolean()),
    data_types: z.array(dataType).describe('The standards in which the ISIN has a record'),
    begun: z.array(dataType).describe('Those of them in which it has more than a value or two from a fund list'),
    closed_from: z.iso.date().nullable(),
  })
  .meta({ id: 'CoverageRow' });
export type CoverageRow = z.infer<typeof coverageRow>;

export const coverageQuery = z.object({
  isins: z.string().optional().describe('Joined by commas'),
  selection: z.string().optional().describe('A `Selection`, as JSON'),
  universe: z.stringbool().optional().describe("The ISINs of the firm's universe, with those that have no data"),
  search: z
    .string()
    .trim()
    .max(200)
    .optional()
    .describe('Words that must all be in the ISIN or the name, in any case and with or without accents'),
  ...keyedBy('dataType', () => readinessFilter),
  sort: z.enum(['isin', 'fund_name']).default('isin'),
  direction: z.enum(['asc', 'desc']).default('asc'),
  limit: z.coerce.number<number>().int().min(1).max(1e9).optional().describe('Without it, all rows'),
  offset: z.coerce.number<number>().int().min(0).max(1e9).default(0),
});
export type CoverageQuery = z.infer<typeof coverageQuery>;

export const getCoverage = endpoint({
  ...common,
  method: 'GET',
  path: '/api/coverage',
  summary: 'Which ISINs are Ready in which standard',
  query: coverageQuery,
  answer: z.object({ rows: z.array(coverageRow), total: z.number().int() }),
});

export const fundListRequest = coverageQuery.omit({ isins: true, universe: true }).extend({
  selection: selection.optional(),
  columns: z.array(columnName).max(40).default([]),
  sort: z.union([z.enum(['isin', 'fund_name']), columnName]).default('isin'),
});
export type FundListRequest = z.infer<typeof fundListRequest>;

export const fundList = z.object({
  columns: z.array(columnView),
  rows: z.array(coverageRow.extend({ cells: z.array(listedCell.nullable()).describe('One for each column') })),
  total: z.number().int(),
});
export type FundList = z.infer<typeof fundList>;

export const listFunds = endpoint({
  ...common,
  method: 'POST',
  path: '/api/coverage',
  summary: 'The coverage of a selection, with any fields as columns and sorted by any. Nothing changes',
  body: fundListRequest,
  answer: fundList,
});

export const columnValues = z.object({
  column: columnView,
  rows: z.array(z.object({ value: z.string().describe('Empty for no value'), isins: z.number().int() })),
});
export type ColumnValues = z.infer<typeof columnValues>;

export const getColumnValues = endpoint({
  ...common,
  method: 'GET',
  path: '/api/coverage/values',
  summary: 'The 200 commonest values of a field or a key fact',
  query: columnName,
  answer: columnValues,
});

export const readiness = z.object({
  has_record: z.boolean(),
  begun: z.boolean().describe('It has more than a value or two from a fund list'),
  closed: z.boolean(),
  ready: z.boolean(),
  blockers: z.array(finding).describe('The findings that keep it from being Ready'),
});
export type Readiness = z.infer<typeof readiness>;

export const getReadiness = endpoint({
  ...common,
  method: 'GET',
  path: '/api/coverage/{isin}/{dataType}',
  summary: 'Why an ISIN is not Ready in one standard',
  params: z.object({ isin: isinText, dataType }),
  answer: readiness,
});

/** For a field that belongs to a period or a listing. Without them, the one that is exported. */
export const scopeChoice = {
  period: z
    .union([z.number().int(), z.string().max(100)])
    .nullish()
    .describe('The year in which it ends, or its name'),
  listing: z.string().max(300).nullish().describe('Its exchange, with its currency where needed: `XLON GBP`'),
};

export const fieldEdit = z.object({
  data_type: dataType,
  isin: isinText,
  field: fieldText,
  value: typedValue.describe("In the standard's unit, unless it has a % sign. Null or empty clears the field"),
  confirmed: z.boolean().optional().describe('Take the value even if it looks implausible'),
  ask_first: z
    .boolean()
    .optional()
    .describe('Store nothing that would have to be confirmed, and answer with `question`'),
  expected: z
    .string()
    .nullable()
    .optional()
    .describe('The value that the caller last saw. If it has changed since, the answer is 409'),
  note: z.string().trim().max(200).optional().describe("Shown in the value's history"),
  effective_from: z.iso
    .date()
    .refine((date) => date >= '1900', 'The date is before 1900.')
    .nullish()
    .describe('Makes it a change, which takes the date of its group along and waits for it. Else it is a correction'),
  ...scopeChoice,
});
export type FieldEditBody = z.infer<typeof fieldEdit>;

export const editedField = z.object({
  success: z.literal(true),
  isin: z.string(),
  field: fieldRef,
  value: z.string().nullable(),
  state: z
    .enum(['ok', 'empty', 'held'])
    .describe('A held value stays out of exports until it is sent again as `confirmed`'),
  findings: z.array(finding).describe('On this field'),
  ready: z.boolean(),
  question: z
    .string()
    .nullable()
    .describe('With `ask_first`, why nothing was stored. The rest is then the cell as it stands'),
  pending_from: z.iso.date().nullable().describe('The date for which the value waits'),
});
export type EditedField = z.infer<typeof editedField>;

export const updateField = endpoint({
  ...common,
  method: 'POST',
  path: '/api/data/update-field',
  summary: 'Set one value, converted and checked like a cell',
  body: fieldEdit,
  answer: editedField,
});
