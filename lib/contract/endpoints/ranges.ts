import { z } from 'zod';
import { endpoint } from '../endpoint';
import {
  dataType,
  done,
  expectedState,
  fieldRef,
  fieldText,
  isinList,
  isinText,
  previewState,
} from '../schemas/fields';
import { fund } from './funds';

const common = { tag: 'Funds', access: 'member', method: 'POST' } as const;
const oneIsin = z.object({ isin: isinText });

export const applyToWholeFund = endpoint({
  ...common,
  path: '/api/funds/{isin}/apply-to-fund',
  summary: "Give one of this ISIN's fund-level values to all share classes with the same fund LEI",
  params: oneIsin,
  body: z.object({
    data_type: dataType,
    field: fieldText,
    expected: z
      .string()
      .optional()
      .describe('The value that the caller last saw. If it has changed since, the answer is 409'),
  }),
  answer: done.extend({ updated: z.number().int() }),
});

export const newShareClass = z.object({
  isin: isinText,
  name: z.string().trim().min(1).max(255),
  currency: z.string().trim().min(1).max(40),
  with_figures: z.boolean().default(false).describe('Also copy fees, costs, risk figures and narratives'),
});
export type NewShareClass = z.infer<typeof newShareClass>;

export const addShareClass = endpoint({
  ...common,
  path: '/api/funds/{isin}/like',
  summary: 'Add a share class like this one',
  description: 'Identifiers, listings, links, launch dates and ex-post costs are never copied.',
  params: oneIsin,
  body: newShareClass,
  answer: fund,
});

export const nameReplacement = z.object({
  isins: isinList.min(1),
  find: z.string().trim().min(1).max(60).describe('Whole words, in this letter case'),
  replace: z.string().trim().max(60),
  expected: expectedState,
});
export type NameReplacement = z.infer<typeof nameReplacement>;

export const nameChanges = z.object({
  rows: z
    .array(z.object({ isin: z.string(), field: fieldRef, before: z.string(), after: z.string() }))
    .describe('The first 100'),
  total: z.number().int(),
  isins: z.number().int(),
  state: previewState,
});
export type NameChanges = z.infer<typeof nameChanges>;

export const previewReplacement = endpoint({
  ...common,
  path: '/api/data/replace-in-names/preview',
  summary: 'What replacing a word would make of the names of a selection',
  body: nameReplacement,
  answer: nameChanges,
});

export const replaceInNames = endpoint({
  ...common,
  path: '/api/data/replace-in-names',
  summary: 'Replace a word in the names of a selection, in all standards',
  body: nameReplacement,
  answer: nameChanges,
});
