import { randomUUID } from 'node:crypto';
import { isDatabaseDown } from '@/db/outage';
import type { Actor } from '@/lib/accounts/authorize';
import type { FileResult, UploadAnswer, UploadFields, UploadProgress } from '@/lib/contract/endpoints/uploads';
import type { Progress } from '@/lib/jobs/protocol';
import type { ImportSettings } from '@/lib/map/plan';
import { Refusal } from '@/lib/read/refusal';
import { noCounts } from '@/lib/record/import-counts';
import { log } from '@/lib/runtime/log';
import { DATA_TYPE_OF, type DataType, STANDARD_OF } from '@/lib/standards/types';
import { firmSettings, firmSettingsFrom } from './firm-settings';
import { importFile } from './import-file';
import { inImportQueue } from './open-import';
import { NO_ISIN_COLUMN } from './run/prepare';
import type { ImportRow } from './stored-import';
import { importReportOf, meanOf, NO_AUDIT } from './views/import';

const UNFORESEEN = 'The file could not be processed because of a fault in Data Hub. Nothing of it was saved.';

/** A file that has arrived whole. Only one at a time is held in memory. */
export interface ArrivedFile {
  name: string;
  read(): Promise<Uint8Array>;
}

export interface Upload {
  dataType: DataType | 'detect';
  files: ArrivedFile[];
  fields: UploadFields;
}

function resultOf(filename: string, error: string | null, row?: ImportRow, isins: string[] = []): FileResult {
  const success = error === null;
  return {
    filename,
    import_id: row?.id ?? null,
    data_type: row ? DATA_TYPE_OF[row.standard] : null,
    file_type: row?.format ?? null,
    success,
    transformation_success: row !== undefined,
    persistence_success: success,
    error,
    rows_inserted: isins.length,
    persisted_isins: isins,
    ...importReportOf(
      row?.counts ?? noCounts(),
      row?.audit ?? NO_AUDIT,
      row?.settings.qualityThreshold ?? 0,
      row?.plan,
    ),
  };
}

function answerOf(results: FileResult[]): UploadAnswer {
  const saved = results.filter(({ success }) => success);
  const total = (count: (result: FileResult) => number): number =>
    saved.reduce((sum, result) => sum + count(result), 0);
  return {
    file_results: results,
    total_files: results.length,
    successful_files: saved.length,
    failed_files: results.length - saved.length,
    combined_transformation_metadata: {
      total_llm_usage: total((result) => result.llm_usage),
      average_confidence: meanOf(saved.flatMap((result) => result.transformation_confidence ?? [])),
      total_rows_processed: total((result) => result.rows_processed),
      file_types_processed: [...new Set(saved.flatMap((result) => result.file_type ?? []))],
    },
  };
}

async function settingsFor(actor: Actor, { dataType, fields }: Upload): Promise<ImportSettings> {
  return {
    ...firmSettingsFrom({ ...(await firmSettings(actor)), ...fields }),
    standard: dataType === 'detect' ? null : STANDARD_OF[dataType],
    blankCells: fields.blank_cells,
    encoding: fields.encoding || undefined,
    choices: [],
  };
}

/** Imports the files one after another. A file that fails saves nothing and doesn't affect the others. */
export async function importUpload(
  actor: Actor,
  upload: Upload,
  onProgress?: (progress: UploadProgress) => void,
): Promise<UploadAnswer> {
  const common = {
    uploadId: randomUUID(),
    sender: upload.fields.sender || null,
    settings: await settingsFor(actor, upload),
  };
  const results: FileResult[] = [];
  for (const [index, { name, read }] of upload.files.entries()) {
    const report = ({ stage, rows, totalRows }: Progress): void =>
      onProgress?.({ file: index, stage, rows, total_rows: totalRows });
    // The answer begins now, so that no proxy gives up on a file that has to wait its turn.
    report({ stage: 'reading', rows: 0, totalRows: null });
    try {
      const { row, isins } = await inImportQueue(actor, async () =>
        importFile(actor, { ...common, filename: name, bytes: await read() }, report),
      );
      results.push(resultOf(name, row.status === 'applied' ? null : NO_ISIN_COLUMN, row, isins));
    } catch (error) {
      if (isDatabaseDown(error)) throw error;
      if (!(error instanceof Refusal)) log.error({ err: error }, 'import failed');
      results.push(resultOf(name, error instanceof Refusal ? error.message : UNFORESEEN));
    }
  }
  return answerOf(results);
}
