import { readFile, stat } from 'node:fs/promises';
import type { ImportReport } from '@/lib/contract/schemas/import';
import { importReportOf, NO_AUDIT } from '@/lib/imports/views/import';
import { DEFAULT_SETTINGS } from '@/lib/map/plan';
import { LIMITS } from '@/lib/read/limits';
import { type Member, pdfArchive } from '@/lib/read/pdf-archive';
import { Refusal } from '@/lib/read/refusal';
import { overLimit } from '@/lib/read/tally';
import { noCounts } from '@/lib/record/import-counts';
import { DATA_TYPE_OF, type DataType, type StandardId } from '@/lib/standards/types';
import { OfflineHub } from '@/lib/wiring/offline-hub';
import { departuresFrom } from './version-check';

/** One file's result, in the API's terms. */
export interface CheckedFile extends ImportReport {
  filename: string;
  data_type: DataType | null;
  error: string | null;
  /** With `--version`, how the file departs from that version. */
  version_faults?: string[];
}

async function bytesOf(path: string): Promise<Buffer> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) throw new Refusal('unsupported', 'There is no such file.');
  if (stats.size > LIMITS.fileBytes) throw overLimit('fileBytes');
  return readFile(path);
}

/** The file, or each file in it if it is a ZIP of PDFs. */
async function filesAt(path: string): Promise<Member[]> {
  const bytes = bytesOf(path);
  const members = await bytes.then(pdfArchive, () => undefined);
  if (!members) return [{ name: path, read: () => bytes }];
  if (members.length > LIMITS.archivedFiles)
    return [{ name: path, read: () => Promise.reject(overLimit('archivedFiles')) }];
  return members.map(({ name, read }) => ({ name: `${path}/${name}`, read }));
}

async function* filesIn(paths: string[]): AsyncGenerator<Member> {
  for (const path of paths) yield* await filesAt(path);
}

/** Runs the files, in order, through the same stages as an upload. */
export async function runFiles(
  paths: string[],
  standard?: StandardId,
  encoding?: string,
  version?: string,
): Promise<{ hub: OfflineHub; files: CheckedFile[] }> {
  const hub = new OfflineHub();
  const files: CheckedFile[] = [];
  const { qualityThreshold } = DEFAULT_SETTINGS;
  for await (const { name: filename, read } of filesIn(paths)) {
    try {
      const { counts, audit, plan } = await hub.import(
        await read(),
        { standard: standard ?? null, encoding },
        filename,
        version,
      );
      files.push({
        filename,
        data_type: DATA_TYPE_OF[plan.standard],
        error: null,
        ...importReportOf(counts, audit, qualityThreshold, plan),
        ...(version && { version_faults: departuresFrom(version, plan) }),
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      files.push({
        filename,
        data_type: null,
        error: error.message,
        ...importReportOf(noCounts(), NO_AUDIT, qualityThreshold),
      });
    }
  }
  return { hub, files };
}

export const hasErrors = ({ error, version_faults = [], validation_results }: CheckedFile): boolean =>
  error !== null ||
  version_faults.length > 0 ||
  validation_results.validation_errors.some(({ severity }) => severity === 'error');

function linesOf(file: CheckedFile): string[] {
  const { filename, error, data_type, counts, ready_isins, validation_results: results } = file;
  if (error !== null) return [`${filename}: refused. ${error}`];
  const unmapped = Object.entries(file.transformation_metadata.field_mappings.mappings).filter(
    ([, entry]) => !entry.target_code,
  );
  return [
    `${filename}: ${data_type}, ${counts.isins} ISINs, ${ready_isins} Ready, quality ${results.overall_quality ?? 'not available'}`,
    ...(file.version_faults ?? []).map((fault) => `  error   ${fault} [version]`),
    ...results.validation_errors.map(({ severity, code, count, isins, message, rule }) => {
      const where = [isins[0], count > 1 && `and ${count - 1} more`].filter(Boolean).join(' ');
      return `  ${severity.padEnd(7)} ${code}${where && ` (${where})`}: ${message} [${rule}]`;
    }),
    ...file.skipped_sheets.map(({ sheet, reason }) => `  skipped ${sheet}: ${reason}`),
    ...(unmapped.length > 0 ? [`  not mapped: ${unmapped.map(([header]) => header).join(', ')}`] : []),
  ];
}

/** A file's own text must not be able to send commands to the terminal. */
export const describeFiles = (files: CheckedFile[]): string =>
  files
    .flatMap(linesOf)
    .map((line) => line.replace(/\p{Cc}/gu, ' '))
    .join('\n');
