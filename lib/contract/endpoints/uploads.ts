import { z } from 'zod';
import { ENHANCEMENT_LEVELS } from '@/lib/map/types';
import { DATA_TYPES } from '@/lib/standards/types';
import { endpoint } from '../endpoint';
import { dataType, done } from '../schemas/fields';
import { encodingName, fileFormat, importReport } from '../schemas/import';
import { confidence } from '../schemas/mapping';

/** Below the 4.5 MB that serverless hosts allow a request. */
export const CHUNK_BYTES = 4 * 1024 * 1024;
export const PROGRESS_MEDIA_TYPE = 'application/x-ndjson';

export const transformationSettings = z
  .object({
    confidence_threshold: confidence,
    quality_threshold: z.number().min(0).max(100),
    enhancement_level: z.enum(ENHANCEMENT_LEVELS),
  })
  .meta({ id: 'TransformationSettings' });
export type TransformationSettings = z.infer<typeof transformationSettings>;

export const chunkedFiles = z.array(
  z.object({ id: z.uuid(), name: z.string().max(1000), chunks: z.number().int().min(0) }),
);

export const uploadFields = z.object({
  output_format: z.string().optional().describe('Any value is accepted'),
  confidence_threshold: z.coerce.number().min(0).max(1).optional(),
  quality_threshold: z.coerce.number().min(0).max(100).optional(),
  enhancement_level: z.enum(ENHANCEMENT_LEVELS).optional(),
  blank_cells: z.enum(['keep', 'erase']).optional(),
  encoding: encodingName.optional(),
  sender: z.string().trim().max(200).optional().describe('Who delivered the files'),
  chunked: z.string().optional().describe('Files sent in chunks, as JSON: `[{ "id", "name", "chunks" }]`'),
});
export type UploadFields = z.infer<typeof uploadFields>;

export const fileResult = importReport
  .extend({
    filename: z.string(),
    archive: z.string().optional().describe('The ZIP that the file came in'),
    import_id: z.uuid().nullable().describe('Also set for a file that only lacks a recognised ISIN column'),
    data_type: dataType.nullable(),
    file_type: fileFormat.nullable(),
    success: z.boolean(),
    transformation_success: z.boolean(),
    persistence_success: z.boolean(),
    error: z.string().nullable(),
    rows_inserted: z.number().int(),
    persisted_isins: z.array(z.string()),
  })
  .meta({ id: 'FileResult' });
export type FileResult = z.infer<typeof fileResult>;

export const uploadAnswer = z
  .object({
    upload_id: z.uuid(),
    file_results: z.array(fileResult),
    total_files: z.number().int(),
    successful_files: z.number().int(),
    failed_files: z.number().int(),
    combined_transformation_metadata: z.object({
      total_llm_usage: z.number().int(),
      average_confidence: z.number().nullable(),
      total_rows_processed: z.number().int(),
      file_types_processed: z.array(fileFormat),
    }),
  })
  .meta({ id: 'UploadAnswer' });
export type UploadAnswer = z.infer<typeof uploadAnswer>;

export const uploadProgress = z
  .object({
    file: z.number().int().describe("The file's index in the upload"),
    stage: z.enum(['reading', 'mapping', 'saving']),
    rows: z.number().int(),
    total_rows: z.number().int().nullable().describe('Null while the file is still being read for the first time'),
  })
  .meta({ id: 'Progress' });
export type UploadProgress = z.infer<typeof uploadProgress>;

/** One line of the answer to a caller that accepts progress. */
export type UploadLine = { progress: UploadProgress } | { result: UploadAnswer } | { status: number; detail: string };

export const uploadFiles = endpoint({
  method: 'POST',
  path: '/api/multi-file-upload/{dataType}',
  tag: 'Uploads',
  summary: 'Read, map, check and save files',
  description: `Each file is saved whole or not at all, and a well-formed request answers 200 even if every file fails. A ZIP of PDFs gives a result for each file in it. With \`Accept: ${PROGRESS_MEDIA_TYPE}\` the answer is lines of \`{ "progress" }\`, and last \`{ "result" }\` or \`{ "status", "detail" }\`. A request that repeats an \`Idempotency-Key\` header within seven days gets the first upload's answer, or 422 if its files or fields differ.`,
  job: 'upload_id',
  access: 'member',
  params: z.object({ dataType: z.enum(['detect', ...DATA_TYPES]) }),
  encoding: 'multipart',
  body: uploadFields.extend({ files: z.array(z.string().meta({ format: 'binary' })).optional() }),
  answer: uploadAnswer,
});

export const putChunk = endpoint({
  method: 'PUT',
  path: '/api/uploads/{id}/chunks/{index}',
  tag: 'Uploads',
  summary: 'Send one part of a large file',
  description:
    'For hosts that limit request bodies. Choose a random UUID for the file, send its parts of up to 4 MB numbered from 0, then name it in the `chunked` field of an upload. Parts that are not used within an hour are deleted.',
  access: 'member',
  params: z.object({ id: z.uuid(), index: z.coerce.number<number>().int().min(0).max(999) }),
  encoding: 'binary',
  body: z.custom<Blob>(),
  answer: done,
});

export const loadSamples = endpoint({
  method: 'POST',
  path: '/api/samples',
  tag: 'Uploads',
  summary: 'Upload the fictional sample fund range',
  job: 'upload_id',
  access: 'member',
  answer: uploadAnswer,
});

const hubSettings = transformationSettings.extend({ model_connected: z.boolean() });

export const getSettings = endpoint({
  method: 'GET',
  path: '/api/settings',
  tag: 'Uploads',
  summary: "The firm's transformation settings, which uploads use unless they bring their own",
  access: 'member',
  answer: hubSettings,
});

export const putSettings = endpoint({
  method: 'PUT',
  path: '/api/settings',
  tag: 'Uploads',
  summary: "Change the firm's transformation settings",
  access: 'member',
  body: transformationSettings,
  answer: hubSettings,
});
