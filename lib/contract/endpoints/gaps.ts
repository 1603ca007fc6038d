import { z } from 'zod';
import { MEDIA_TYPES } from '../download';
import { endpoint } from '../endpoint';
import {
  dataType,
  expectedState,
  fieldInfo,
  fieldRef,
  fieldText,
  isinList,
  previewState,
  queryFlag,
  typedValue,
} from '../schemas/fields';
import { selection } from '../schemas/selection';

const common = { tag: 'Gaps', access: 'member' } as const;
const count = z.number().int();

export const gap = z
  .object({
    field: fieldInfo,
    isins: count.describe('How many it keeps from being Ready'),
    risk_system: z.boolean().describe('Only a risk system can supply it'),
  })
  .meta({ id: 'Gap' });
export type Gap = z.infer<typeof gap>;

export const gaps = z.object({
  standards: z.array(
    z.object({
      data_type: dataType,
      ready: count,
      not_ready: count,
      no_data: count,
      fields: z.array(gap),
      lacking_defaults: z
        .object({ isins: z.array(z.string()).describe('The first 1,000'), total: count })
        .describe(
          "The ISINs that are offered the firm's defaults: those without a record, or held back by a field that has one",
        ),
    }),
  ),
  closed: count.describe('Closed share classes, which are left out'),
});
export type Gaps = z.infer<typeof gaps>;

export const getGaps = endpoint({
  ...common,
  method: 'GET',
  path: '/api/gaps',
  summary: 'Readiness by standard, and the missing or faulty fields ranked by how many ISINs each holds back',
  query: z.object({
    universe: queryFlag.describe("Only the firm's universe. An ISIN for which nothing has arrived has no data"),
  }),
  answer: gaps,
});

export const sheetRequest = z.object({
  data_type: dataType,
  fields: z.array(fieldText).max(1000).nullish().describe('Null for all'),
  isins: isinList
    .nullish()
    .describe('Null for all that have a record. One named here without a record is asked in full'),
  selection: selection.nullish().describe('Like `isins`: one of them without a record is asked in full'),
});
export type SheetRequest = z.infer<typeof sheetRequest>;

export const getRequestSheet = endpoint({
  ...common,
  method: 'POST',
  path: '/api/gaps/request-sheet',
  summary: 'An Excel sheet that asks for just the missing values',
  description:
    'It also has the fields that an answer can make required. Filled in and uploaded, it closes the gaps. It clears nothing and adds no ISIN.',
  body: sheetRequest,
  answer: { download: [MEDIA_TYPES.xlsx] },
});

const typedField = z.object({ field: fieldText, value: typedValue });

export const firmDefaults = z.object({ rows: z.array(z.object({ field: fieldInfo, value: z.string() })) });
export type FirmDefaults = z.infer<typeof firmDefaults>;

export const getDefaults = endpoint({
  ...common,
  method: 'GET',
  path: '/api/defaults',
  summary: "The firm's usual values, which are offered wherever they are missing",
  answer: firmDefaults,
});

const defaultRows = z.array(typedField.extend({ data_type: dataType })).max(500);

export const defaultsEdit = z.object({
  rows: defaultRows,
  expected: defaultRows
    .optional()
    .describe('The defaults that the caller last saw. If they have changed since, the answer is 409'),
});
export type DefaultsEdit = z.infer<typeof defaultsEdit>;

export const putDefaults = endpoint({
  ...common,
  method: 'PUT',
  path: '/api/defaults',
  summary: "Replace the firm's defaults. No record changes",
  body: defaultsEdit,
  answer: firmDefaults,
});

export const startRequest = z.object({
  isins: isinList.min(1),
  sections: z
    .array(fieldText)
    .max(10)
    .optional()
    .describe('The switches to turn on, by key. Without it, the usual ones'),
  offers: z
    .array(z.string().max(200))
    .max(500)
    .optional()
    .describe('The ids of the offers taken. Without it, the defaults and the exact facts'),
  values: z
    .array(
      typedField.extend({
        after: z
          .array(z.string().max(200))
          .max(500)
          .optional()
          .describe('The ids of the offers that go before it. Without it, all'),
        as_default: z.boolean().optional().describe("Also keep it as the firm's default"),
      }),
    )
    .max(500)
    .default([])
    .describe('For all ISINs that lack them'),
  expected: expectedState,
});
export type StartRequest = z.infer<typeof startRequest>;

export const startOutlook = z.object({
  isins: count,
  ready: count.describe('How many are Ready afterwards'),
  sections: z.array(
    z.object({
      key: z.string(),
      title: z.string(),
      on: z.boolean(),
      overrules: count.describe('How many have it switched off, and get it switched on'),
    }),
  ),
  offers: z.array(
    z.object({
      id: z.string(),
      field: fieldInfo,
      from: fieldRef.nullable().describe("Null for one of the firm's defaults"),
      relation: z.enum(['same', 'related', 'default']),
      example: z.string(),
      isins: count.describe('How many get it, if it is taken'),
      taken: z.boolean(),
    }),
  ),
  answers: z.array(
    z.object({ field: z.string().describe('As it was named'), isins: count.describe('How many get it') }),
  ),
  state: previewState,
  remaining: z.array(gap).describe('What is still missing afterwards'),
  refused: z
    .array(z.object({ field: z.string().describe('As it was named'), message: z.string() }))
    .describe('The values that are unreadable or implausible. The preview passes over them, and the start answers 422'),
});
export type StartOutlook = z.infer<typeof startOutlook>;

const starting = {
  ...common,
  method: 'POST',
  params: z.object({ dataType }),
  body: startRequest,
  answer: startOutlook,
} as const;

export const previewStart = endpoint({
  ...starting,
  path: '/api/start/{dataType}/preview',
  summary: 'What starting a template, such as the EMT, on a selection would give. Nothing changes',
});

export const startRecords = endpoint({
  ...starting,
  path: '/api/start/{dataType}',
  summary: 'Start a template on a selection, from what is known. Only empty fields are filled',
});
