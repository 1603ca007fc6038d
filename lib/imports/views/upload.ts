import type { FileResult, UploadAnswer } from '@/lib/contract/endpoints/uploads';
import { noCounts } from '@/lib/record/import-counts';
import { DATA_TYPE_OF } from '@/lib/standards/types';
import { NO_ISIN_COLUMN } from '../run/prepare';
import type { ImportRow } from '../stored-import';
import { importReportOf, meanOf, NO_AUDIT } from './import';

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

export const failedResult = (filename: string, error: string): FileResult => resultOf(filename, error);

export const importedResult = (row: ImportRow, isins: string[]): FileResult =>
  resultOf(row.filename, row.status === 'applied' ? null : NO_ISIN_COLUMN, row, isins);

export function answerOf(uploadId: string, results: FileResult[]): UploadAnswer {
  const saved = results.filter(({ success }) => success);
  const total = (count: (result: FileResult) => number): number =>
    saved.reduce((sum, result) => sum + count(result), 0);
  return {
    upload_id: uploadId,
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
