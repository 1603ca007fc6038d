import type { CellObject, WorkBook, WorkSheet } from 'xlsx';
import { damaged } from '../refusal';
import type { Cell } from '../source';
import { type Grid, type GridRow, gridOf, type Sheet } from '../table/grid';
import { overLimit, SHEET_COLUMNS, Tally } from '../tally';
import { tidyText } from '../tidy';
import { ERROR_MARK } from './marks';
import { type NumberReader, numberReader } from './number-cell';

/** [MS-XLS] 2.5.10. */
const ERRORS = new Map<unknown, string>([
  [0x00, '#NULL!'],
  [0x07, '#DIV/0!'],
  [0x0f, '#VALUE!'],
  [0x17, '#REF!'],
  [0x1d, '#NAME?'],
  [0x24, '#NUM!'],
  [0x2a, '#N/A'],
]);

function cellOf(cell: CellObject | undefined, readNumber: NumberReader): Cell {
  if (!cell) return '';
  const { t: type, v: value, z: format } = cell;
  if (type === 'e') return { kind: 'error', text: ERRORS.get(value) ?? '#ERROR' };
  if (typeof value === 'string')
    return value[0] === ERROR_MARK ? { kind: 'error', text: tidyText(value.slice(1)) } : tidyText(value);
  if (typeof value === 'number') return readNumber(value, typeof format === 'string' ? format : '');
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return '';
}

/** Takes the cells out of the sheet row by row, so that the workbook is never in memory twice. */
function drain(sheet: WorkSheet, readNumber: NumberReader, tally: Tally): Grid {
  const data: (CellObject[] | undefined)[] = sheet['!data'] ?? [];
  const rows: GridRow[] = [];
  tally.startSheet();
  for (const index of Object.keys(data).map(Number)) {
    const source = data[index] ?? [];
    if (source.length > SHEET_COLUMNS) throw overLimit('columns');
    const cells: Cell[] = new Array(source.length);
    for (let column = 0; column < source.length; column++) cells[column] = cellOf(source[column], readNumber);
    data[index] = undefined;
    cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
    if (cells.length === 0) continue;
    tally.addRow(cells.length);
    rows.push({ number: index + 1, cells });
  }
  const merges = (sheet['!merges'] ?? []).map(({ s, e }) => ({ top: s.r + 1, bottom: e.r + 1, left: s.c, right: e.c }));
  return gridOf(rows, merges);
}

export function sheetsOf(book: WorkBook): Sheet[] {
  const readNumber = numberReader(Boolean(book.Workbook?.WBProps?.date1904));
  const tally = new Tally();
  if (book.SheetNames.length === 0) throw damaged('it has no sheets');
  return book.SheetNames.map((name, index) => {
    const hidden = Boolean(book.Workbook?.Sheets?.[index]?.Hidden);
    const sheet = book.Sheets[name];
    if (!sheet && !hidden) throw damaged(`its sheet "${tidyText(name)}" cannot be read`);
    return { name: tidyText(name), hidden, grid: sheet && !hidden ? drain(sheet, readNumber, tally) : gridOf([]) };
  });
}
