import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import { exportColumns } from './columns';
import { createCsvWriter } from './csv';
import type { Delimiter, ExportWriter, Layout } from './types';
import { createXlsxWriter } from './xlsx';

export interface ExportOptions {
  standard: StandardId;
  format: 'csv' | 'xlsx';
  delimiter: Delimiter;
  /** `two_row` puts the fields' names under their codes, as is usual in an openfunds workbook. */
  headerStyle?: 'code' | 'two_row';
  /** For openfunds, the ids of the fields that have a value in any exported record. */
  filledIds: string[];
  now: Date;
}

function layoutOf({ standard, format, filledIds, headerStyle, now }: ExportOptions): Layout {
  const hasNames = headerStyle ? headerStyle === 'two_row' : !STANDARDS[standard].isTemplate && format === 'xlsx';
  const columns = exportColumns(standard, filledIds);
  const codes = columns.map(({ code }) => code);
  const { name, version, roles } = STANDARDS[standard];
  const { generatedAt } = roles;
  return {
    title: `${name} ${version}`,
    columns,
    isinId: roles.isin,
    headerRows: hasNames ? [codes, columns.map(({ label }) => label)] : [codes],
    fixed: generatedAt ? { [generatedAt]: now.toISOString().slice(0, 19).replace('T', ' ') } : {},
  };
}

/** A writer for one of the six exports. Throws a `Refusal` when a workbook cannot hold it. */
export function createExportWriter(options: ExportOptions): ExportWriter {
  const layout = layoutOf(options);
  if (options.format === 'csv') return createCsvWriter(layout, options.delimiter);
  return createXlsxWriter(layout);
}
