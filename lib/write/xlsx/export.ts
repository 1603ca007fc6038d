import { columnLetter } from '@/lib/read/column-names';
import { LIMITS } from '@/lib/read/limits';
import { Refusal } from '@/lib/read/refusal';
import type { Values } from '@/lib/standards/conditions';
import type { Field, Standard } from '@/lib/standards/types';
import { holdsNumbers } from '../columns';
import type { ExportWriter, Layout } from '../types';
import { Archive } from './archive';
import { frameParts, sheetPath } from './package';
import { EXCEL, rowElement, sheetEnd, sheetStart, textCell, widthFor } from './sheet';
import { STYLE } from './styles';

const NUMBER = /^-?\d+(\.\d+)?$/;
const DATE = /^\d{4}-\d\d-\d\d( \d\d:\d\d(:\d\d)?)?$/;
/** Excel has no earlier dates, but for two months that it counts wrongly. */
const FIRST_DATE = '1900-03-01';
const SERIAL_OF_1970 = 25_569;
const DAY_MS = 86_400_000;
const TEXT_WIDTH = 36;

type CellWriter = (address: string, value: string) => string;

const asText: CellWriter = (address, value) => textCell(address, value, STYLE.text);

const asNumber: CellWriter = (address, value) =>
  NUMBER.test(value) ? `<c r="${address}"><v>${value}</v></c>` : asText(address, value);

const asDate: CellWriter = (address, value) => {
  const parts = DATE.exec(value);
  if (!parts || value < FIRST_DATE) return asText(address, value);
  const [, time, seconds] = parts;
  const serial = Date.parse(time ? `${value.replace(' ', 'T')}Z` : value) / DAY_MS + SERIAL_OF_1970;
  const timeStyle = seconds ? STYLE.seconds : STYLE.minutes;
  return `<c r="${address}" s="${time ? timeStyle : STYLE.date}"><v>${serial}</v></c>`;
};

function formatOf(field: Field): { write: CellWriter; style: number } {
  if (holdsNumbers(field)) return { write: asNumber, style: STYLE.general };
  const holdsDates = ['date', 'datetime', 'code_or_date'].includes(field.type);
  return holdsDates ? { write: asDate, style: STYLE.general } : { write: asText, style: STYLE.text };
}

const count = (number: number): string => number.toLocaleString('en-GB');

function refuseIfTooLarge(rows: number, columns: number): void {
  if (rows * columns <= LIMITS.workbookCells && rows < EXCEL.rows - 1 && columns <= EXCEL.columns) return;
  throw new Refusal(
    'over_limit',
    `${count(rows)} rows of ${count(columns)} columns are too many for a workbook, which holds at most ` +
      `${count(LIMITS.workbookCells)} cells. Export as CSV, or choose fewer ISINs.`,
  );
}

const tooLong = (field: Field, isin: string | undefined): Refusal =>
  new Refusal(
    'over_limit',
    `${field.label} of ${isin} is longer than the ${count(EXCEL.cellCharacters)} characters that an Excel cell holds. ` +
      'Export as CSV, or shorten it.',
  );

/** A workbook of one sheet, with real number and date cells. */
export function createXlsxWriter(
  { columns, headerRows, fixed }: Layout,
  standard: Standard,
  rowCount: number,
): ExportWriter {
  refuseIfTooLarge(rowCount, columns.length);
  const plan = columns.map((field, index) => {
    const header = Math.max(...headerRows.map((texts) => texts[index]?.length ?? 0));
    const width = widthFor(Math.max(header, field.type === 'text' ? TEXT_WIDTH : 0));
    return { field, letter: columnLetter(index), fixed: fixed[field.id], width, ...formatOf(field) };
  });
  let rowNumber = headerRows.length;

  function rowOf(row: Values): string {
    rowNumber++;
    let cells = '';
    for (const column of plan) {
      const value = column.fixed ?? row[column.field.id];
      if (value === undefined) continue;
      if (value.length > EXCEL.cellCharacters) throw tooLong(column.field, row[standard.roles.isin]);
      cells += column.write(column.letter + rowNumber, value);
    }
    return rowElement(rowNumber, cells);
  }

  const archive = new Archive();
  archive.add(frameParts([{ name: `${standard.name} ${standard.version}` }]));
  const sheet = archive.open(sheetPath(0));
  return {
    start() {
      sheet.write(sheetStart(headerRows, plan));
      return archive.take();
    },
    add(rows) {
      sheet.write(rows.map(rowOf).join(''));
      return archive.take();
    },
    finish() {
      sheet.close(sheetEnd());
      return archive.end();
    },
  };
}
