import { SheetBuilder } from '../markup/sheet-builder';
import { damaged } from '../refusal';
import type { Cell } from '../source';
import { type Grid, gridOf, type Merge, type Sheet } from '../table/grid';
import { Tally } from '../tally';
import { isFootnoteMark, tidyText } from '../tidy';
import { BUILT_IN_FORMATS, type NumberReader, numberReader } from './number-cell';
import { linksOf, type Parts, partIn } from './parts';
import { errorCell } from './sheets';
import { Records } from './xlsb-records';

// Binary workbooks. SheetJS reads them too, but believes every length in them, and one wrong length fills all memory.

export const XLSB_WORKBOOK = 'xl/workbook.bin';

/** [MS-XLSB] 2.3.2. */
const RECORD = {
  row: 0,
  sharedString: 19,
  font: 43,
  numberFormat: 44,
  style: 47,
  endOfCells: 146,
  properties: 153,
  sheet: 156,
  merge: 176,
  cellStyles: 617,
  endOfCellStyles: 618,
};

type ValueKind = 'blank' | 'compact' | 'error' | 'boolean' | 'double' | 'text' | 'shared' | 'rich';

const PLAIN: ValueKind[] = ['blank', 'compact', 'error', 'boolean', 'double', 'text', 'shared'];
const FORMULA_RESULTS: ValueKind[] = ['text', 'double', 'boolean', 'error'];
/** By record type. The second run of plain cells is the short form, which has no column and follows its neighbour. */
const CELLS: (ValueKind | undefined)[] = Object.assign([undefined, ...PLAIN, ...FORMULA_RESULTS, ...PLAIN], {
  62: 'rich',
});
const isShort = (type: number): boolean => type >= 12 && type <= 18;

const SUPERSCRIPT = 1;

interface Styles {
  /** The number format of each cell style. */
  formats: string[];
  raisedFonts: boolean[];
}

type Book = Styles & { strings: string[]; readNumber: NumberReader };

function stylesIn(records: Records): Styles {
  const codes = new Map(BUILT_IN_FORMATS);
  const styles: Styles = { formats: [], raisedFonts: [] };
  for (let ofCells = false; records.next(); ) {
    if (records.type === RECORD.numberFormat) codes.set(records.unsigned(2), records.text());
    else if (records.type === RECORD.cellStyles) ofCells = true;
    else if (records.type === RECORD.endOfCellStyles) break;
    else if (records.type === RECORD.font) {
      records.skip(6);
      styles.raisedFonts.push(records.unsigned(2) === SUPERSCRIPT);
    } else if (records.type === RECORD.style && ofCells) {
      records.skip(2);
      styles.formats.push(codes.get(records.unsigned(2)) ?? '');
    }
  }
  return styles;
}

/** A RichStr, 2.1.7, without its raised footnote marks. */
function richText(records: Records, { raisedFonts }: Styles): string {
  const hasRuns = records.unsigned(1) & 1;
  const text = records.text();
  let [kept, from, raised] = ['', 0, false];
  const keepUntil = (to: number): void => {
    if (!raised || from === 0 || !isFootnoteMark(text.slice(from, to))) kept += text.slice(from, to);
    from = Math.max(from, to);
  };
  for (let runs = hasRuns ? records.unsigned(4) : 0; runs > 0; runs--) {
    keepUntil(records.unsigned(2));
    raised = raisedFonts[records.unsigned(2)] ?? false;
  }
  keepUntil(text.length);
  return tidyText(kept);
}

function stringsIn(records: Records, styles: Styles): string[] {
  const strings: string[] = [];
  const tally = new Tally();
  while (records.next()) {
    if (records.type !== RECORD.sharedString) continue;
    tally.addWorkbookCells(1);
    strings.push(richText(records, styles));
  }
  return strings;
}

function count(records: Records, tally: Tally): void {
  let values = 0;
  tally.startSheet();
  while (records.next()) {
    const kind = CELLS[records.type];
    if (records.type === RECORD.row || records.type === RECORD.endOfCells) {
      if (values > 0) tally.addRow(values);
      if (records.type === RECORD.endOfCells) return;
      values = 0;
    } else if (kind && kind !== 'blank') {
      records.skip(isShort(records.type) ? 4 : 8);
      if (kind === 'text' && records.unsigned(4) === 0) continue;
      values++;
      tally.addWorkbookCells(1);
    }
  }
  throw damaged('a sheet breaks off');
}

function cellValue(kind: ValueKind, records: Records, book: Book): Cell {
  const format = book.formats[records.unsigned(3)] ?? '';
  records.skip(1);
  if (kind === 'blank') return '';
  if (kind === 'compact') return book.readNumber(records.compactNumber(), format);
  if (kind === 'double') return book.readNumber(records.double(), format);
  if (kind === 'error') return errorCell(records.unsigned(1));
  if (kind === 'boolean') return records.unsigned(1) ? 'TRUE' : 'FALSE';
  if (kind === 'text') return tidyText(records.text());
  const text = kind === 'rich' ? richText(records, book) : book.strings[records.unsigned(4)];
  if (text === undefined) throw damaged('a cell refers to text that is not there');
  return text;
}

function gridIn(records: Records, book: Book, tally: Tally): Grid {
  const builder = new SheetBuilder(tally);
  let row = 0;
  const inOrder = (place: number, earliest: number): number => {
    if (place < earliest) throw damaged('its cells are out of order');
    return place;
  };
  while (records.next() && records.type !== RECORD.endOfCells) {
    const kind = CELLS[records.type];
    if (records.type === RECORD.row) {
      row = inOrder(records.unsigned(4), row) + 1;
      builder.startRow(row);
    } else if (kind) {
      if (!isShort(records.type)) builder.nextColumn(inOrder(records.unsigned(4), builder.nextColumn()));
      builder.addCell(cellValue(kind, records, book), 1, 1);
    }
  }
  const merges: Merge[] = [];
  const place = (): number => records.unsigned(4);
  while (records.next()) {
    if (records.type === RECORD.merge)
      merges.push({ top: place() + 1, bottom: place() + 1, left: place(), right: place() });
  }
  return { ...builder.finish(), merges };
}

export function readXlsb(parts: Parts): Sheet[] {
  const part = (name?: string): Buffer => partIn(parts, name);
  const links = new Map(linksOf(parts, XLSB_WORKBOOK).map((link) => [link.id, link.part]));
  const listed: { name: string; hidden: boolean; cells?: Buffer }[] = [];
  const census = new Tally();
  let date1904 = false;
  for (const records = new Records(part(XLSB_WORKBOOK)); records.next(); ) {
    if (records.type === RECORD.properties) date1904 = (records.unsigned(4) & 1) === 1;
    if (records.type !== RECORD.sheet) continue;
    const hidden = records.unsigned(4) !== 0;
    records.skip(4);
    const path = links.get(records.text());
    const cells = path && /(chart|dialog|macro)sheets\//.test(path) ? undefined : part(path);
    if (cells) count(new Records(cells), census);
    listed.push({ name: tidyText(records.text()), hidden, cells: hidden ? undefined : cells });
  }
  if (listed.length === 0) throw damaged('it has no sheets');
  const styles = stylesIn(new Records(part('xl/styles.bin')));
  const strings = stringsIn(new Records(part('xl/sharedstrings.bin')), styles);
  const book: Book = { ...styles, strings, readNumber: numberReader(date1904) };
  const tally = new Tally();
  return listed.map(({ name, hidden, cells }) => ({
    name,
    hidden,
    grid: cells ? gridIn(new Records(cells), book, tally) : gridOf([]),
  }));
}
