import { z } from 'zod';
import { MAPPING_METHODS } from '@/lib/map/types';
import { dataType } from './fields';
import { mappingEntry, question } from './mapping';
import { score, validationResults } from './quality';

export const importId = z.object({ id: z.string().max(64) });

const count = z.number().int();

export const fileFormat = z.enum(['csv', 'xlsx', 'xls', 'pdf']);

export const encodingName = z
  .string()
  .trim()
  .regex(/^[\w .:-]{0,40}$/)
  .describe(
    'Of text files that are not Unicode, such as `windows-1250`. It is remembered for files of the same layout',
  );

const encodingReading = z.object({ name: z.string(), example: z.string().describe('Words of the file, read so') });

const importCounts = z
  .object({
    rows: count,
    rejected_rows: count.describe('Rows without a valid ISIN or with too many cells, and answers about unknown ISINs'),
    isins: count,
    isins_added: count,
    values_filled: count.describe('Empty cells of existing records that got a value'),
    values_changed: count.describe('Values that were replaced by others'),
    values_cleared: count,
    older_not_applied: count.describe('ISINs whose rows are older than their records'),
  })
  .meta({ id: 'ImportCounts' });

const IMPORT_STATUSES = ['applied', 'needs_isin', 'undone'] as const;

export const importSummary = z
  .object({
    id: z.uuid(),
    upload_id: z.uuid().describe('Shared by the files of one upload'),
    filename: z.string(),
    size: count,
    file_type: fileFormat,
    data_type: dataType,
    status: z.enum(IMPORT_STATUSES).describe('`needs_isin`: nothing is saved until a user points at the ISIN column'),
    sender: z.string().nullable(),
    uploaded_by: z.string(),
    created_at: z.iso.datetime(),
    counts: importCounts,
    quality_score: score.describe("Its audit's overall score, for its ISINs as they stand now"),
    score_outdated: z
      .literal(true)
      .optional()
      .describe('The data has changed, and the import is too large to check in a list. Its audit gives the score'),
  })
  .meta({ id: 'Import' });
export type ImportSummary = z.infer<typeof importSummary>;

/** What an upload's answer and an import's audit have in common. */
export const importReport = z.object({
  counts: importCounts,
  ready_isins: count.describe("The file's ISINs that are Ready in its data type"),
  document_type: z.enum(['KID', 'KIID', 'factsheet', 'table']).nullable(),
  llm_usage: count.describe('Columns that the model mapped'),
  ai_enhancements: count,
  model_note: z.string().nullable().describe('Why the model was not used, if it failed'),
  method_breakdown: z.partialRecord(z.enum(MAPPING_METHODS), count),
  transformation_confidence: z.number().nullable().describe('The mean of the applied mappings'),
  rows_processed: count,
  validation_results: validationResults,
  below_quality_threshold: z.boolean(),
  questions: z.array(question).describe('One for each column with held values'),
  skipped_sheets: z
    .array(z.object({ sheet: z.string(), reason: z.string() }))
    .describe('What was passed over: sheets, pages, and rows that could be taken for a fund'),
  encoding: encodingReading
    .extend({
      origin: z.enum(['guessed', 'chosen', 'remembered']),
      alternatives: z.array(encodingReading.extend({ label: z.string() })),
    })
    .nullable()
    .describe('How a text file that is not Unicode was read'),
  columns_not_listed: count.describe(
    "With over 5,000 columns in all, `mappings` leaves out those that are read just as an earlier sheet's",
  ),
  transformation_metadata: z.object({
    field_mappings: z.object({
      mappings: z.record(z.string(), mappingEntry).describe('By source header, made unique'),
    }),
  }),
});
export type ImportReport = z.infer<typeof importReport>;
