import { z } from 'zod';
import { endpoint } from '../endpoint';
import { dataType, done, fieldInfo, fieldRef, fieldText } from '../schemas/fields';
import { confidence, readingChoice } from '../schemas/mapping';

const common = { tag: 'Mappings', access: 'member' } as const;

export const listFields = endpoint({
  ...common,
  method: 'GET',
  path: '/api/fields',
  summary: 'Every field of the three standards, the six plain names first',
  answer: z.object({ fields: z.array(fieldInfo) }),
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
});
export type MappingEdit = z.infer<typeof mappingEdit>;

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
