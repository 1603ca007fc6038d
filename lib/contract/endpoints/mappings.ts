import { z } from 'zod';
import { endpoint } from '../endpoint';
import { dataType, done, fieldInfo, fieldRef, fieldText } from '../schemas/fields';
import { confidence, readingChoice } from '../schemas/mapping';

const common = { tag: 'Mappings', access: 'member' } as const;

export const listFields = endpoint({
  ...common,
  method: 'GET',
  path: '/api/fields',
  summary: 'Every field of the standards, the six plain names first',
  answer: z.object({ fields: z.array(fieldInfo) }),
});

export const listStandards = endpoint({
  ...common,
  method: 'GET',
  path: '/api/standards',
  summary: "The data types that the firm's pages list: the usual ones, and others once it has begun a record in them",
  answer: z.object({ data_types: z.array(dataType) }),
});

export const mappingEdit = readingChoice.extend({
  data_type: dataType.describe('The standard in which `mapped_field` is looked for first'),
  original_field: z.string().min(1).max(2000).describe('The source header, as in `mappings`'),
  mapped_field: z
    .union([fieldText, z.literal('')])
    .nullable()
    .optional()
    .describe('Null for "no field". Left out, the target stays and only the reading changes'),
  also: z
    .array(z.object({ data_type: dataType, field: fieldText }))
    .max(10)
    .optional()
    .describe('Further fields to fill from this column'),
  import_id: z.string().max(64).optional().describe('The import to run again; else the latest with that header'),
  confidence: confidence.optional(),
  edits: z
    .enum(['move', 'drop', 'keep'])
    .optional()
    .describe('What becomes of edits in the field that the column leaves. By default they stay there'),
  expected: z
    .object({
      fields: z.array(fieldText).max(11).optional().describe("The codes of the column's target and further fields"),
      reading: readingChoice.optional(),
      question: z.string().max(500).optional().describe('The text of the question that this answers'),
      displaced: z.array(z.string().max(2000)).max(100).optional().describe('The columns that may lose a field'),
      edits: z.string().max(64).optional().describe("The `state` of the preview's edits"),
    })
    .optional()
    .describe('What you saw. If any of it has changed, the answer is 409 and nothing is saved'),
});
export type MappingEdit = z.infer<typeof mappingEdit>;

const columnField = z.object({ column: z.string(), field: fieldRef });

export const mappingEffects = z.object({
  displaced: z.array(columnField).describe('Other columns that lose a field'),
  restored: z.array(columnField).describe('Other columns that get a field back'),
  edits: z
    .object({
      count: z.number().int(),
      state: z.string().describe('It changes with any of them'),
      examples: z.array(z.object({ isin: z.string(), value: z.string(), moved: z.string().nullable() })),
      unmovable: z.string().nullable().describe('Why they cannot be moved, if so'),
    })
    .describe('Those made since the import, in the field that the column leaves'),
});
export type MappingEffects = z.infer<typeof mappingEffects>;

export const previewMapping = endpoint({
  ...common,
  method: 'POST',
  path: '/api/mappings/preview',
  summary: 'What an update of a mapping would do to other columns and to edits. Nothing is saved',
  body: mappingEdit.extend({ import_id: z.string().max(64) }),
  answer: mappingEffects,
});

export const updateMapping = endpoint({
  ...common,
  method: 'POST',
  path: '/api/mappings/update',
  summary: 'Say where a column goes or how it is read, remember that, and run the import again',
  body: mappingEdit,
  job: 'job_id',
  answer: done.extend({ import_id: z.uuid().nullable().describe('Null if no import has that header yet') }),
});

export const savedMapping = z
  .object({
    id: z.uuid(),
    header: z.string(),
    data_type: dataType.describe('Of the file on which it was made'),
    target: fieldRef.nullable().describe('Null for "no field"'),
    also: z.array(fieldRef),
    reading: readingChoice,
    saved_by: z.string(),
    saved_at: z.iso.datetime(),
  })
  .meta({ id: 'SavedMapping' });
export type SavedMappingView = z.infer<typeof savedMapping>;

export const listSavedMappings = endpoint({
  ...common,
  method: 'GET',
  path: '/api/mappings',
  summary: "The firm's saved mappings, newest first",
  answer: z.object({ rows: z.array(savedMapping) }),
});

export const forgetMapping = endpoint({
  ...common,
  method: 'DELETE',
  path: '/api/mappings/{id}',
  summary: 'Delete a saved mapping. Imports that used it stay as they are',
  params: z.object({ id: z.string().max(64) }),
  answer: done,
});
