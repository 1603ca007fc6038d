import { ruleOf } from '@/lib/check/rules';
import type { Source } from '@/lib/read/source';
import type { Finding } from '@/lib/record/finding';
import { fieldOf, isSameField } from '@/lib/standards/fields';
import type { RecordStore } from '@/lib/store/record-store';
import { type WorkbookCell, type WorkbookSheet, writeWorkbook } from '@/lib/write/workbook';
import { type ImportOnFile, type ReviewedRow, reviewRows } from './rows';

/** Comments are heavy for Excel. A larger file gives only its rows with findings, and no more than this. */
const MOST_CELLS = 1_000_000;

const toneOf = (findings: Finding[]): WorkbookCell['tone'] =>
  (['error', 'warning'] as const).find((severity) => findings.some((found) => found.severity === severity));

const describe = ({ severity, standard, fieldId, message }: Finding): string =>
  `${severity.toUpperCase()} ${fieldOf(standard, fieldId).label}: ${message}`;

function reportRow({ place, cells, findings }: ReviewedRow): WorkbookCell[] {
  const own = cells.map(({ original, field }): WorkbookCell => {
    const onCell = findings.filter(({ standard, fieldId }) => isSameField(field, { standard, id: fieldId }));
    const comment = onCell.map(({ rule, message }) => `${message} ${ruleOf(rule)?.suggestion ?? ''}`.trim()).join('\n');
    return { text: original, comment: comment || undefined, tone: toneOf(onCell) };
  });
  return [...own, { text: findings.map(describe).join('\n'), tone: toneOf(findings) }, { text: place }];
}

/** The file's rows for its sender, with a column of their faults and a comment on each faulty cell. */
export async function excelReport(store: RecordStore, source: Source, stored: ImportOnFile): Promise<Uint8Array> {
  const { tables } = stored.plan;
  const sheets = tables.map(
    ({ sheet, columns }): WorkbookSheet => ({
      name: sheet ?? 'Rows',
      headerRows: [[...columns.map(({ name }) => name), 'Findings', 'Place in the file']],
      rows: [],
    }),
  );
  const isLarge = tables.reduce((sum, { rows, columns }) => sum + rows * columns.length, 0) > MOST_CELLS;
  let cells = 0;
  let leftOut = 0;
  for await (const row of reviewRows(store, source, stored, { asSent: true })) {
    if (isLarge && !toneOf(row.findings)) continue;
    cells += row.cells.length;
    if (cells > MOST_CELLS) leftOut++;
    else sheets[row.table]?.rows.push(reportRow(row));
  }
  if (isLarge) {
    const notes = ['The file is large, so this report has only its rows with errors or warnings.'];
    if (leftOut > 0) notes.push(`${leftOut} further such rows are left out. The JSON report has every finding.`);
    sheets.push({ name: 'About this report', headerRows: [], rows: notes.map((text) => [{ text }]) });
  }
  return writeWorkbook(sheets);
}
