import { z } from 'zod';
import { endpoint } from '../endpoint';
import { heldBy } from '../schemas/delivery';
import { done, fieldRef, isinText, pageQuery } from '../schemas/fields';
import { question } from '../schemas/mapping';
import { disagreement } from './disagreements';

const ofUpload = { tag: 'Uploads', access: 'member', params: z.object({ id: z.string().max(64) }) } as const;
const count = z.number().int();

export const documentRow = z
  .object({
    filename: z.string(),
    import_id: z.uuid().nullable(),
    status: z.enum(['applied', 'undone', 'not_saved']),
    error: z.string().nullable(),
    isin: z.string().nullable(),
    date: z.iso.date().nullable().describe('The document’s own'),
    facts: count,
    left_out: z.array(z.string()).describe('The facts that failed a check, and why'),
    disagreements: z.array(disagreement.extend({ page: count, quote: z.string() })),
  })
  .meta({ id: 'Document' });
export type DocumentRow = z.infer<typeof documentRow>;

export const documentList = z.object({
  rows: z.array(documentRow),
  total: count,
  files: z.object({ applied: count, undone: count, not_saved: count }),
  isins_in_disagreement: count,
});
export type DocumentList = z.infer<typeof documentList>;

export const listDocuments = endpoint({
  ...ofUpload,
  method: 'GET',
  path: '/api/uploads/{id}/documents',
  summary: 'An upload’s PDFs as one table, with a row for each ISIN',
  description:
    'Files that were not saved come first, and are listed for seven days. Those that disagree with your data follow. Send a choice to /api/funds/{isin}/disagreements.',
  query: z.object(pageQuery(50)),
  answer: documentList,
});

export const undoUpload = endpoint({
  ...ofUpload,
  method: 'POST',
  path: '/api/uploads/{id}/undo',
  summary: 'Undo all the imports of an upload as one',
  job: 'job_id',
  answer: done.extend({ undone: count, ...heldBy.shape }),
});

export const sharedQuestion = question
  .omit({ column: true, examples: true })
  .extend({
    id: z.string().describe('It changes with the files that it is asked of'),
    header: z.string(),
    cause: z.string().nullable().describe('Why a document’s fact is in doubt'),
    files: z.array(
      z.object({ import_id: z.uuid(), filename: z.string(), column: z.string(), examples: z.array(z.string()) }),
    ),
  })
  .meta({ id: 'SharedQuestion' });
export type SharedQuestion = z.infer<typeof sharedQuestion>;

export const listUploadQuestions = endpoint({
  ...ofUpload,
  method: 'GET',
  path: '/api/uploads/{id}/questions',
  summary: 'An upload’s open questions. One that several files raise is listed once',
  answer: z.object({ rows: z.array(sharedQuestion), total: count }),
});

export const answerUploadQuestion = endpoint({
  ...ofUpload,
  method: 'POST',
  path: '/api/uploads/{id}/questions',
  summary: 'Answer a question for all the files that raise it',
  description: 'If the question has changed since it was listed, the answer is 409 and nothing is saved.',
  body: z.object({
    question: z.string().max(64).describe('Its `id`'),
    answer: z.number().int().min(0).describe('An index in its `answers`'),
  }),
  job: 'job_id',
  answer: done,
});

export const conversionOffer = z
  .object({
    isin: z.string(),
    id: z.string().describe('It changes with any of the figures'),
    returns: z.array(z.object({ field: fieldRef, printed: z.string(), value: z.string(), formula: z.string() })),
  })
  .meta({ id: 'ScenarioConversion' });
export type ConversionOffer = z.infer<typeof conversionOffer>;

export const conversionFilter = z.object({
  isin: isinText.optional(),
  import_id: z.string().max(64).optional(),
  upload_id: z.string().max(64).optional(),
});
export type ConversionFilter = z.infer<typeof conversionFilter>;

export const listConversions = endpoint({
  tag: 'Funds',
  access: 'member',
  method: 'GET',
  path: '/api/scenario-conversions',
  summary: 'The scenario returns that KIDs print after an entry cost, converted to before it',
  description: 'Name an ISIN, an import or an upload. Nothing is saved.',
  query: conversionFilter,
  answer: z.object({ rows: z.array(conversionOffer), total: count }),
});

export const acceptConversions = endpoint({
  tag: 'Funds',
  access: 'member',
  method: 'POST',
  path: '/api/scenario-conversions',
  summary: 'Save converted scenario returns, as edits',
  description: 'If an offer has changed since it was listed, the answer is 409 and nothing is saved.',
  body: z.object({
    offers: z
      .array(z.object({ isin: isinText, id: z.string().max(64) }))
      .min(1)
      .max(10_000),
  }),
  answer: done,
});
