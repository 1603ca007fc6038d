import { z } from 'zod';
import { MEDIA_TYPES } from '../download';
import { endpoint } from '../endpoint';
import { fieldInfo, fieldRef, pageQuery, typedValue } from '../schemas/fields';
import { encodingName, importId, importReport, importSummary } from '../schemas/import';
import { readingChoice } from '../schemas/mapping';
import { finding, recommendation, score, scores } from '../schemas/quality';

const common = { tag: 'Audit', access: 'member', params: importId } as const;

export const importAudit = importReport
  .extend({
    import: importSummary,
    upload_files: z.array(importSummary).describe('The files of the same upload, this one included'),
    field_quality: z.array(z.object({ field: fieldRef, scores })).describe('Worst first'),
    recommendations: z.array(recommendation),
    model_connected: z.boolean(),
  })
  .meta({ id: 'ImportAudit' });
export type ImportAudit = z.infer<typeof importAudit>;

export const getAudit = endpoint({
  ...common,
  method: 'GET',
  path: '/api/imports/{id}',
  summary: "An import's mapping, and the quality of its ISINs as they stand now",
  answer: importAudit,
});

const previewCell = z.object({
  original: z.string(),
  field: z.string().nullable().describe("The key to edit it by, with the row's country or language"),
  value: z
    .string()
    .nullable()
    .describe('What the record holds now; for a held cell its reading, for an invalid one its text'),
  state: z.enum(['ok', 'empty', 'held', 'invalid', 'unmapped', 'not_saved']),
  edited: z.boolean(),
});

export const importPreview = z.object({
  tables: z.array(
    z.object({
      sheet: z.string().nullable(),
      columns: z.array(
        z.object({
          name: z.string(),
          letter: z.string(),
          field: fieldInfo.nullable(),
          page: z.number().int().optional(),
          quote: z.string().optional(),
        }),
      ),
    }),
  ),
  rows: z.array(
    z.object({
      table: z.number().int().describe('Its index in `tables`'),
      place: z.string().describe('Such as "row 7"'),
      isin: z.string().nullable().describe('Null if the row is not saved'),
      cells: z.array(previewCell),
      quality: score,
      findings: z.array(finding),
    }),
  ),
  total: z.number().int(),
});
export type ImportPreview = z.infer<typeof importPreview>;

export const getPreview = endpoint({
  ...common,
  method: 'GET',
  path: '/api/imports/{id}/rows',
  summary: "The file's rows beside what their records hold now",
  query: z.object({
    ...pageQuery(10),
    only: z.enum(['findings']).optional().describe('Only rows with an error or a warning'),
    rule: z.string().max(100).optional().describe('Only rows with a finding of this rule'),
    code: z.string().max(200).optional().describe('Only rows with a finding on the field of this official code'),
  }),
  answer: importPreview,
});

export const getReport = endpoint({
  ...common,
  method: 'GET',
  path: '/api/imports/{id}/report/{format}',
  summary: "The audit as JSON, or as the file's own rows in Excel with a comment on each faulty cell",
  description:
    'The JSON also has `findings`: every finding, with its `isin`. The workbook is for the sender, and marks only what the file itself said.',
  params: importId.extend({ format: z.enum(['json', 'xlsx']) }),
  answer: { download: [MEDIA_TYPES.json, MEDIA_TYPES.xlsx] },
});

export const proposedFix = z
  .object({
    id: z.string(),
    kind: z
      .enum([
        'reading',
        'nearest_value',
        'other_standard',
        'from_isin',
        'firm_default',
        'one_value',
        'apply_older',
        'take_side',
      ])
      .describe('`reading` rescales a column, flips day and month, or confirms it. `one_value` needs a `value`'),
    group: z.string().describe('Fixes of one group are alternatives: pick one at most'),
    field: fieldInfo,
    title: z.string(),
    count: z.number().int().describe('The ISINs concerned'),
    state: z.string().describe('Send it as `expected`, to get a 409 if the fix would by then do something else'),
    examples: z.array(
      z
        .object({ isin: z.string().nullable(), before: z.string().nullable(), after: z.string().nullable() })
        .describe('As a person reads them'),
    ),
    column: z.string().optional(),
    choice: readingChoice.optional(),
  })
  .meta({ id: 'ProposedFix' });
export type ProposedFix = z.infer<typeof proposedFix>;

export const getFixes = endpoint({
  ...common,
  method: 'GET',
  path: '/api/imports/{id}/fixes',
  summary: 'The proposed fixes, with before and after',
  answer: z.object({ fixes: z.array(proposedFix) }),
});

export const applyFixes = endpoint({
  ...common,
  method: 'POST',
  path: '/api/imports/{id}/fixes',
  summary: 'Apply the chosen fixes together, or none of them',
  body: z.object({
    fixes: z
      .array(
        z.object({ id: z.string().max(1000), value: typedValue.optional(), expected: z.string().max(64).optional() }),
      )
      .min(1)
      .max(500),
  }),
  job: 'job_id',
  answer: importAudit,
});

export const confirmImport = endpoint({
  ...common,
  method: 'POST',
  path: '/api/imports/{id}/confirm',
  summary: 'Accept held values as read',
  body: z.object({ columns: z.array(z.string()).max(5000).optional().describe('Without it, all columns') }),
  job: 'job_id',
  answer: importAudit,
});

export const rerunImport = endpoint({
  ...common,
  method: 'POST',
  path: '/api/imports/{id}/run',
  summary: 'Run an import again in its place, also one that was undone',
  body: z.object({
    mapping: z
      .enum(['keep', 'refresh', 'model'])
      .default('keep')
      .describe(
        "`refresh` matches anew with the firm's saved mappings; `model` also asks the model, if one is connected. Both use the firm's present settings, and refuse an undone import. A user's choices stay",
      ),
    insist: z.boolean().optional().describe('Apply rows that are older than their records'),
    encoding: encodingName.optional(),
  }),
  job: 'job_id',
  answer: importAudit,
});
