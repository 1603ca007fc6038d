import { z } from 'zod';
import { isLei } from '@/lib/standards/identifiers';
import { STANDARD_IDS } from '@/lib/standards/types';
import { MEDIA_TYPES } from '../download';
import { endpoint } from '../endpoint';
import { isinList } from '../schemas/fields';
import { selection } from '../schemas/selection';

const standard = z.enum(STANDARD_IDS);
const format = z.enum(['csv', 'xlsx']);
export type ExportFormat = z.infer<typeof format>;
const count = z.number().int();

export const exportOptions = z.object({
  isins: isinList.nullish().describe('Null for all'),
  selection: selection.nullish(),
  header_style: z
    .enum(['code', 'two_row'])
    .nullish()
    .describe('`two_row` adds a row of names. It is the default for openfunds XLSX'),
  scope: z
    .enum(['with_data', 'ready', 'all'])
    .default('with_data')
    .describe('`all` adds the ISINs without a record in this standard, prefilled with shared facts, as a template'),
  delimiter: z
    .enum(['comma', 'semicolon', 'pipe', ',', ';', '|'])
    .default('comma')
    .describe('A pipe file has one line a row and no added quotes'),
  version: z
    .string()
    .max(20)
    .nullish()
    .describe('Picks the columns, the version cell and what Ready means. For the EMT 4.0, 4.2 (the default) or 4.3'),
  as_of: z.iso.date().nullish().describe('A later day than today, whose pending values and closures then apply'),
  period: z
    .union([
      z.number(),
      z
        .string()
        .regex(/^\d{4}$/)
        .transform(Number),
    ])
    .pipe(z.number().int().min(1900).max(2999))
    .nullish()
    .describe('A year: one row for each ex-post period that ends in it, instead of the latest period'),
  listings: z.enum(['primary', 'all']).default('primary').describe('`all` gives one row for each listing'),
  unknown: z
    .enum(['blank', 'ignore'])
    .default('blank')
    .describe('In openfunds, `ignore` writes [IGNORE] for unknown values, so that the recipient keeps its own'),
  private_columns: z.boolean().default(true).describe("False drops openfunds' private columns"),
});
export type ExportOptions = z.infer<typeof exportOptions>;

export const exportData = endpoint({
  method: 'POST',
  path: '/api/export/{standard}/{format}',
  tag: 'Exports',
  summary: "Download a standard's file",
  description:
    'Held and invalid values are withheld. With nothing to export the answer is 422. The headers `x-isins-left-out`, ' +
    '`x-cells-withheld` and `x-texts-flattened` count what the file lacks.',
  access: 'member',
  params: z.object({ standard, format }),
  body: exportOptions,
  answer: { download: [MEDIA_TYPES.csv, MEDIA_TYPES.xlsx] },
});

export const exportSummary = z.object({
  all: count,
  absent: count.describe('Besides those, the ISINs asked for of which nothing has been uploaded'),
  with_data: count,
  ready: count.describe('For the version, day and period asked for'),
  stale: count.describe('Of those with data, the open ones with a reference date more than a year ago'),
});
export type ExportSummary = z.infer<typeof exportSummary>;

export const getExportSummary = endpoint({
  method: 'POST',
  path: '/api/export-summary/{standard}',
  tag: 'Exports',
  summary: 'How many ISINs each scope has',
  access: 'member',
  params: z.object({ standard }),
  body: exportOptions,
  answer: exportSummary,
});

export const leftOut = z.object({
  isin: z.string(),
  cause: z.enum(['unknown', 'no_data', 'not_ready', 'closed', 'no_period']),
  reason: z.string(),
});
export type LeftOut = z.infer<typeof leftOut>;

const exportPreview = z.object({
  isins: count,
  rows: count,
  left_out: z.object({ rows: z.array(leftOut).describe('The first 200'), total: count }),
  withheld: count.describe('Cells that are held or invalid, or whose list of values a pipe file cannot carry'),
  switched_off: count.describe('Values in a section or a market that their row does not report'),
  flattened: count.describe('Texts in a pipe file whose line breaks and pipes become spaces'),
  producers: z.array(z.string()).describe('Up to ten of the names in the producer cells'),
});
export type ExportPreview = z.infer<typeof exportPreview>;

export const getExportPreview = endpoint({
  method: 'POST',
  path: '/api/export-preview/{standard}/{format}',
  tag: 'Exports',
  summary: 'What an export would hold, and what it would leave out',
  access: 'member',
  params: z.object({ standard, format }),
  body: exportOptions,
  answer: exportPreview,
});

export const producer = z.object({
  name: z.string().trim().min(1, "Enter the producer's name.").max(255),
  lei: z.string().trim().toUpperCase().refine(isLei, 'This is not a valid LEI. Check its 20 characters.').nullish(),
  email: z.email('Enter a valid email address.').max(255).nullish(),
});
export type Producer = z.infer<typeof producer>;

export const setProducer = endpoint({
  method: 'PUT',
  path: '/api/producer',
  tag: 'Exports',
  summary: "Set the name, LEI and address that the firm's FinDatEx files carry",
  access: 'admin',
  body: z.object({ producer: producer.nullable().describe('Null keeps the producers of the uploaded files') }),
  answer: z.object({ producer: producer.nullable() }),
});

/** A day or a period is not remembered: next month it would give old data that looks current. */
export const exportChoices = exportOptions
  .omit({ isins: true, selection: true, header_style: true, as_of: true, period: true })
  .extend({ format });
export type ExportChoices = z.infer<typeof exportChoices>;

const exportSettings = z.object({
  versions: z.array(z.string()),
  usual_version: z.string(),
  offers: z
    .record(z.enum(['period', 'listings', 'unknown', 'private_columns', 'producer']), z.boolean())
    .describe('Which options have an effect in this standard'),
  choices: exportChoices.describe("The firm's last choices in the export dialog. The API's defaults never follow them"),
  producer: producer.nullable(),
});
export type ExportSettings = z.infer<typeof exportSettings>;

export const getExportSettings = endpoint({
  method: 'GET',
  path: '/api/export-settings/{standard}',
  tag: 'Exports',
  summary: "A standard's versions and options, the firm's last choices, and its producer",
  access: 'member',
  params: z.object({ standard }),
  answer: exportSettings,
});

export const rememberExportChoices = endpoint({
  method: 'PUT',
  path: '/api/export-settings/{standard}',
  tag: 'Exports',
  summary: "Remember the export dialog's choices",
  access: 'member',
  params: z.object({ standard }),
  body: exportChoices,
  answer: exportChoices,
});
