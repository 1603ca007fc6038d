import { z } from 'zod';
import { endpoint } from '../endpoint';
import { heldBy } from '../schemas/delivery';
import { cellState, dataType, done, fieldInfo, pageQuery } from '../schemas/fields';
import { importId, importSummary } from '../schemas/import';

const common = { tag: 'Imports', access: 'member' } as const;

export const listImports = endpoint({
  ...common,
  method: 'GET',
  path: '/api/imports',
  summary: "The firm's imports, newest first",
  query: z.object(pageQuery(25)),
  answer: z.object({ rows: z.array(importSummary), total: z.number().int() }),
});

export const nameSender = endpoint({
  ...common,
  method: 'PATCH',
  path: '/api/imports/{id}',
  summary: 'Say who delivered an import',
  params: importId,
  body: z.object({ sender: z.string().trim().max(200).nullable() }),
  answer: importSummary,
});

export const getOriginal = endpoint({
  ...common,
  method: 'GET',
  path: '/api/imports/{id}/file',
  summary: 'The file as it was uploaded',
  params: importId,
  answer: { download: ['application/octet-stream'] },
});

export const getImportIsins = endpoint({
  ...common,
  method: 'GET',
  path: '/api/imports/{id}/isins',
  summary: 'The ISINs that an import has saved',
  params: importId,
  answer: z.object({ isins: z.array(z.string()) }),
});

export const importChanges = z.object({
  rows: z.array(
    z.object({
      isin: z.string(),
      fund_name: z.string().nullable(),
      data_type: dataType,
      added: z.boolean().describe('The import began this record'),
      changes: z.array(
        z.object({
          field: fieldInfo,
          before: z.string().nullable(),
          after: z.string().nullable().describe('Null if the value was cleared'),
          before_state: cellState,
          after_state: cellState,
          scope: z.string().nullable().describe('Its period or listing'),
          replaced_edit: z.boolean(),
        }),
      ),
    }),
  ),
  total: z.number().int(),
  missing: z
    .object({ previous: importSummary, isins: z.array(z.string()).describe('The first 500'), total: z.number().int() })
    .nullable()
    .describe('ISINs that the last file of the same layout (and sender, if both name one) had, and this one lacks'),
});
export type ImportChanges = z.infer<typeof importChanges>;

export const getChanges = endpoint({
  ...common,
  method: 'GET',
  path: '/api/imports/{id}/changes',
  summary: 'What an import changed when it ran: changed records first, then added ones',
  params: importId,
  query: z.object(pageQuery(25)),
  answer: importChanges,
});

export const undoImport = endpoint({
  ...common,
  method: 'POST',
  path: '/api/imports/{id}/undo',
  summary: 'Take back an import, keeping later imports and edits',
  description: 'An ISIN with no import left is gone, with its edits. The file is kept, and can be run again.',
  params: importId,
  job: 'job_id',
  answer: importSummary.extend(heldBy.shape),
});

export const eraseImport = endpoint({
  ...common,
  method: 'DELETE',
  path: '/api/imports/{id}',
  summary: 'Undo an import and erase it for good, original file included',
  access: 'admin',
  params: importId,
  job: 'job_id',
  answer: done.extend(heldBy.shape),
});
