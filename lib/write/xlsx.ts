import * as XLSX from 'xlsx';
import { LIMITS } from '@/lib/read/limits';
import { Refusal } from '@/lib/read/refusal';
import type { Field } from '@/lib/standards/types';
import { holdsNumbers, valueIn } from './columns';
import { EXCEL, literal, widthFor } from './excel';
import { type DateFormat, holdsDates } from './notation';
import type { ExportWriter, Layout } from './types';

const NUMBER = /^-?\d+(\.\d+)?$/;
const DATE = /^\d{4}-\d\d-\d\d( \d\d:\d\d(:\d\d)?)?$/;
/** Excel has no earlier dates, but for two months that it counts wrongly. */
const FIRST_DATE = '1900-03-01';
const SERIAL_OF_1970 = 25_569;
const DAY_MS = 86_400_000;
const TEXT_WIDTH = 36;

type CellMaker = (value: string) => XLSX.CellObject;

/** Without the text format, editing such a cell in Excel would turn it into a number, a date or a formula. */
const CONVERTIBLE = /^[\d=+\-@.]/;

const asText: CellMaker = (value) => ({ t: 's', v: literal(value), z: CONVERTIBLE.test(value) ? '@' : undefined });

const asNumber: CellMaker = (value) => (NUMBER.test(value) ? { t: 'n', v: Number(value) } : asText(value));

function asDate(value: string, dateFormat: DateFormat): XLSX.CellObject {
  if (!DATE.test(value) || value < FIRST_DATE) return asText(value);
  // Unescaped, a point or a slash would follow the reader's regional settings.
  const dayFormat = dateFormat.toLowerCase().replace(/[./]/g, '\\$&');
  const serial = Date.parse(value.includes(' ') ? `${value.replace(' ', 'T')}Z` : value) / DAY_MS + SERIAL_OF_1970;
  return { t: 'n', v: serial, z: dayFormat + ' hh:mm:ss'.slice(0, value.length - 10) };
}

function cellMakerFor(field: Field, dateFormat: DateFormat = 'YYYY-MM-DD'): CellMaker {
  if (holdsNumbers(field)) return asNumber;
  return holdsDates(field) ? (value) => asDate(value, dateFormat) : asText;
}

const count = (number: number): string => number.toLocaleString('en-GB');

function refuseIfTooLarge(rows: number, columns: number): void {
  if (rows * columns <= LIMITS.workbookCells && rows < EXCEL.rows - 1 && columns <= EXCEL.columns) return;
  throw new Refusal(
    'over_limit',
    `A workbook holds at most ${count(LIMITS.workbookCells)} cells, which is ${count(Math.floor(LIMITS.workbookCells / columns))} ` +
      `rows of these ${count(columns)} columns. Export as CSV, or choose fewer ISINs.`,
  );
}

const tooLong = (field: Field, isin: string | undefined): Refusal =>
  new Refusal(
    'over_limit',
    `${field.label} of ${isin} is longer than the ${count(EXCEL.cellCharacters)} characters that an Excel cell holds. ` +
      'Export as CSV, or shorten it.',
  );

/** SheetJS has no option for frozen rows, so they are put into the sheet before the workbook is compressed. */
function withFrozenRows(uncompressed: Buffer, rows: number): Buffer {
  const zip = XLSX.CFB.read(uncompressed, { type: 'buffer' });
  const sheet: { content: Buffer } = XLSX.CFB.find(zip, '/xl/worksheets/sheet1.xml');
  const end = sheet.content.indexOf('/></sheetViews>');
  const pane = `><pane ySplit="${rows}" topLeftCell="A${rows + 1}" activePane="bottomLeft" state="frozen"/></sheetView>`;
  sheet.content = Buffer.concat([sheet.content.subarray(0, end), Buffer.from(pane), sheet.content.subarray(end + 2)]);
  return XLSX.CFB.write(zip, { type: 'buffer', fileType: 'zip', compression: true });
}

/** A workbook of one sheet, with real number and date cells. */
export function createXlsxWriter({ title, columns, isinId, headerRows, notation }: Layout): ExportWriter {
  // SheetJS needs the whole sheet in memory. Equal values of a column share one cell object, to keep that small.
  const plan = columns.map((column) => ({
    column,
    make: cellMakerFor(column.field, notation?.dateFormat),
    made: new Map<string, XLSX.CellObject>(),
  }));
  const data: (XLSX.CellObject | undefined)[][] = headerRows.map((texts) => texts.map(asText));
  return {
    start: () => new Uint8Array(),
    add(rows) {
      refuseIfTooLarge(data.length - headerRows.length + rows.length, columns.length);
      for (const row of rows) {
        const cells = plan.map(({ column, make, made }) => {
          const value = valueIn(row, column);
          if (value === '') return undefined;
          const known = made.get(value);
          if (known) return known;
          const cell = make(value);
          if (String(cell.v).length > EXCEL.cellCharacters) throw tooLong(column.field, row[isinId]);
          made.set(value, cell);
          return cell;
        });
        data.push(cells);
      }
      return new Uint8Array();
    },
    finish() {
      for (const { made } of plan) made.clear();
      const widths = columns.map(({ field: { type } }, index) => {
        const header = Math.max(...headerRows.map((texts) => texts[index]?.length ?? 0));
        return { wch: widthFor(Math.max(header, type === 'text' ? TEXT_WIDTH : 0)) };
      });
      const range = XLSX.utils.encode_range({ r: 0, c: 0 }, { r: data.length - 1, c: columns.length - 1 });
      const book = XLSX.utils.book_new({ '!data': data, '!ref': range, '!cols': widths } as XLSX.WorkSheet, title);
      return withFrozenRows(XLSX.write(book, { type: 'buffer', bookType: 'xlsx', bookSST: true }), headerRows.length);
    },
  };
}
