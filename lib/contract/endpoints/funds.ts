import { z } from 'zod';
import { CLOSURE_EFFECTS } from '@/lib/standards/registry';
import { endpoint } from '../endpoint';
import { listedCell } from '../schemas/columns';
import { heldBy } from '../schemas/delivery';
import {
  cellState,
  dataType,
  done,
  expectedState,
  fieldInfo,
  fieldRef,
  fieldText,
  isinList,
  isinText,
  previewState,
  typedValue,
} from '../schemas/fields';
import { finding, scores } from '../schemas/quality';
import { selection } from '../schemas/selection';
import { scopeChoice } from './coverage';

const common = { tag: 'Funds', access: 'member' } as const;
const oneIsin = z.object({ isin: isinText });

export const recordCell = z.object({
  field: fieldInfo,
  value: z.string().nullable().describe('For a held cell its reading, for an invalid one its text'),
  state: cellState,
  source: z.enum(['file', 'document', 'edit', 'product']).nullable().describe('`product`: filled in by Data Hub'),
  shared: z.boolean().describe('The value was given without a language, and serves this one too'),
  required: z.boolean(),
  risk_system: z.boolean().describe('Only a risk system can supply it'),
  findings: z.array(finding),
  offer: z
    .object({ value: z.string(), from: fieldRef, relation: z.enum(['same', 'related']) })
    .nullable()
    .describe('For an empty cell, or a copy that has fallen behind, what another standard knows'),
  fund_level: z.boolean().describe("All of a fund's share classes should have the same value"),
  dated: z
    .object({ date: z.iso.date().nullable() })
    .nullable()
    .describe('The date that it goes out under. Null if it can only be corrected'),
  address: z
    .object({ period: z.string().optional(), listing: z.string().optional() })
    .describe('What an edit must send to reach this cell'),
});
export type RecordCell = z.infer<typeof recordCell>;

export const fundRecord = z.object({
  data_type: dataType,
  has_record: z.boolean(),
  begun: z.boolean().describe('It has more than a value or two from a fund list'),
  blockers: z.array(fieldRef).describe('The fields that keep it from being Ready'),
  ready: z.boolean(),
  scores,
  languages: z.array(z.string()).describe("An EPT's, each with its own narratives and links"),
  dates: z.array(
    z.object({
      title: z.string(),
      date: z.iso.date(),
      stated: z.iso.date().nullable().describe('If a file stated an earlier one'),
    }),
  ),
  pending: z.array(
    z.object({
      from: z.iso.date(),
      groups: z.array(z.string()),
      changes: z.array(
        z.object({
          field: fieldInfo,
          scope: z.string().nullable(),
          before: z.string().nullable(),
          after: z.string().nullable(),
        }),
      ),
    }),
  ),
  scopes: z
    .object({
      kind: z.enum(['period', 'listing']),
      title: z.string(),
      rows: z.array(
        z.object({ key: z.string(), name: z.string().nullable(), exported: z.boolean(), shown: z.boolean() }),
      ),
    })
    .nullable()
    .describe('Its periods or listings. `shown` is the one in `sections`'),
  conflicts: z.number().int().describe('How many are open'),
  sections: z
    .array(
      z.object({
        title: z.string(),
        reported: z.boolean().describe('False if switched off'),
        cells: z.array(recordCell),
      }),
    )
    .describe(
      'Every field of a template; of openfunds the Essential and Core ones, and those with a value or a finding',
    ),
});
export type FundRecordView = z.infer<typeof fundRecord>;

export const fund = z
  .object({
    isin: z.string(),
    fund_name: z.string().nullable(),
    closed_from: z.iso.date().nullable(),
    closed: z.boolean(),
    key_facts: z.array(z.object({ label: z.string(), cell: listedCell.nullable() })),
    siblings: z.array(z.string()).describe('The other ISINs with the same fund LEI'),
    records: z.array(fundRecord).describe('One for each standard'),
  })
  .meta({ id: 'Fund' });
export type Fund = z.infer<typeof fund>;

export const getFund = endpoint({
  ...common,
  method: 'GET',
  path: '/api/funds/{isin}',
  summary: 'Everything that the firm holds for one ISIN',
  params: oneIsin,
  query: z.object(scopeChoice),
  answer: fund,
});

export const removeFund = endpoint({
  ...common,
  method: 'DELETE',
  path: '/api/funds/{isin}',
  summary: 'Remove an ISIN with its history. Only a new upload brings it back',
  params: oneIsin,
  answer: done.extend(heldBy.shape),
});

export const closeFund = endpoint({
  ...common,
  method: 'PUT',
  path: '/api/funds/{isin}/closure',
  summary: 'Mark a share class closed from a date, or open again',
  description: CLOSURE_EFFECTS,
  params: oneIsin,
  body: z.object({
    closed_from: z.iso
      .date()
      .refine((date) => date >= '1900', 'The closing date is before 1900.')
      .nullable(),
    expected: z.iso
      .date()
      .nullish()
      .describe('The date that the caller last saw. If it has changed since, the answer is 409'),
  }),
  answer: fund,
});

export const historyEntry = z
  .object({
    at: z.iso.datetime(),
    who: z.string(),
    kind: z.enum(['row', 'document', 'edit']),
    import_id: z.uuid().nullable(),
    filename: z.string().nullable(),
    sheet: z.string().nullable(),
    cell: z.string().nullable().describe('Such as D7'),
    header: z.string().nullable(),
    page: z.number().int().nullable(),
    quote: z.string().nullable(),
    original: z.string().nullable().describe('The text as it was there'),
    done: z.string().nullable().describe('What was done to it'),
    value: z.string().nullable().describe('Null if it cleared the field'),
    state: cellState,
    effect: z.enum(['applied', 'repeated', 'not_applied']),
    note: z.string().nullable().describe('Why it was not applied, or how an edit came about'),
    date: z.iso.date().nullable().describe('The date that was stated for it'),
    current: z.boolean().describe('The present value comes from here'),
    after_entry_cost: z.boolean().describe('A scenario return as a KID prints it, which the field does not take'),
  })
  .meta({ id: 'HistoryEntry' });
export type HistoryEntry = z.infer<typeof historyEntry>;

export const getHistory = endpoint({
  ...common,
  method: 'GET',
  path: '/api/funds/{isin}/history',
  summary: "One value's history, newest first",
  description: 'To restore an earlier value, send it to /api/data/update-field.',
  params: oneIsin,
  query: z.object({ data_type: dataType, field: fieldText, ...scopeChoice }),
  answer: z.object({ field: fieldInfo, entries: z.array(historyEntry) }),
});

export const valueSource = z.object({
  filename: z.string().nullable().describe('Null for an edit'),
  sender: z.string().nullable(),
  who: z.string(),
  at: z.iso.datetime(),
  fields: z.array(z.string()).describe('Their keys'),
});
export type ValueSource = z.infer<typeof valueSource>;

export const getSources = endpoint({
  ...common,
  method: 'GET',
  path: '/api/funds/{isin}/sources',
  summary: "The files and edits that a record's present values come from, oldest first",
  params: oneIsin,
  query: z.object({ data_type: dataType, ...scopeChoice }),
  answer: z.object({ rows: z.array(valueSource) }),
});

export const selectionField = z
  .object({ isins: isinList.min(1).optional(), selection: selection.optional(), data_type: dataType, field: fieldText })
  .refine((body) => body.isins ?? body.selection, 'Give `isins` or a `selection`.');
export type SelectionField = z.infer<typeof selectionField>;

export const selectionEdit = selectionField.safeExtend({
  value: typedValue,
  only_empty: z.boolean().default(false).describe('Leave the ISINs that have a value alone'),
  confirmed: z.boolean().optional().describe('Take the value even if it looks implausible'),
  expected: expectedState,
});
export type SelectionEdit = z.infer<typeof selectionEdit>;

export const updateFields = endpoint({
  ...common,
  method: 'POST',
  path: '/api/data/update-fields',
  summary: 'Set one field for a selection of ISINs',
  body: selectionEdit,
  answer: done.extend({ updated: z.number().int() }),
});

export const presentValues = z.object({
  empty: z.number().int(),
  filled: z.number().int(),
  values: z
    .array(z.object({ value: z.string(), state: cellState, isins: z.number().int() }))
    .describe('The five commonest'),
  state: previewState,
});
export type PresentValues = z.infer<typeof presentValues>;

export const previewFields = endpoint({
  ...common,
  method: 'POST',
  path: '/api/data/update-fields/preview',
  summary: 'What a selection has in one field, before it is set',
  body: selectionField,
  answer: presentValues,
});
