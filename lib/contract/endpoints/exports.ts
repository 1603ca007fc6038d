import { z } from 'zod';
import { STANDARD_IDS } from '@/lib/standards/types';
import { MEDIA_TYPES } from '../download';
import { endpoint } from '../endpoint';
import { isinList } from '../schemas/fields';

const standard = z.enum(STANDARD_IDS);
const isins = isinList.nullish().describe('Null for all');

export const exportOptions = z.object({
  isins,
  header_style: z
    .enum(['code', 'two_row'])
    .nullish()
    .describe('`two_row` adds a row of names. It is the default for openfunds XLSX'),
  scope: z
    .enum(['with_data', 'ready', 'all'])
    .default('with_data')
    .describe('`all` adds the ISINs without a record in this standard, prefilled with shared facts, as a template'),
  delimiter: z.enum(['comma', 'semicolon', 'pipe', ',', ';', '|']).default('comma'),
});
export type ExportOptions = z.infer<typeof exportOptions>;

export const exportData = endpoint({
  method: 'POST',
  path: '/api/export/{standard}/{format}',
  tag: 'Exports',
  summary: 'Download an openfunds, EMT or EPT file',
  description: 'Held and invalid values are left empty. With nothing to export the answer is 422.',
  access: 'member',
  params: z.object({ standard, format: z.enum(['csv', 'xlsx']) }),
  body: exportOptions,
  answer: { download: [MEDIA_TYPES.csv, MEDIA_TYPES.xlsx] },
});

export const exportSummary = z.object({
  all: z.number().int(),
  with_data: z.number().int(),
  ready: z.number().int(),
  stale: z.number().int().describe('Of those with data, the open ones with a reference date more than a year ago'),
});
export type ExportSummary = z.infer<typeof exportSummary>;

export const getExportSummary = endpoint({
  method: 'POST',
  path: '/api/export-summary/{standard}',
  tag: 'Exports',
  summary: 'How many ISINs an export would hold, by scope',
  access: 'member',
  params: z.object({ standard }),
  body: z.object({ isins }),
  answer: exportSummary,
});
