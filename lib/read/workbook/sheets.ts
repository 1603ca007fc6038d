import type { CellObject, ColInfo, RowInfo, WorkBook, WorkSheet } from 'xlsx';
import { damaged } from '../refusal';
import { type Cell, struckOut } from '../source';
import { type Grid, type GridRow, gridOf, type Sheet } from '../table/grid';
import { overLimit, SHEET_COLUMNS, Tally } from '../tally';
import { tidyText } from '../tidy';
import { ERROR_MARK, type Hidden, joinRuns, LINK_MARK, OWN_FONT_MARK, STRUCK_FORMAT, STRUCK_MARK } from './marks';
import { type NumberReader, numberReader } from './number-cell';

const MARK = new RegExp(`[${STRUCK_MARK}-${LINK_MARK}]`);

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

function textCell(marked: string, hasStruckFont: boolean): Cell {
  if (marked[0] === ERROR_MARK) return { kind: 'error', text: tidyText(marked.slice(1)) };
  const [inCellFont = '', inOwnFonts] = (marked.split(LINK_MARK, 1)[0] ?? '').split(OWN_FONT_MARK);
  const runs = [inCellFont, inOwnFonts ?? ''].map((text, at) => ({
    text: text.replace(STRUCK_MARK, ''),
    struck: text[0] === STRUCK_MARK || (at === 0 && hasStruckFont),
  }));
  const text = joinRuns(runs);
  return text[0] === STRUCK_MARK ? struckOut(tidyText(text.slice(1))) : tidyText(text);
}

function cellOf({ t: type, v: value, z: format }: CellObject, readNumber: NumberReader): Cell {
  const isStruck = format === STRUCK_FORMAT.code;
  if (type === 'e') return { kind: 'error', text: ERRORS.get(value) ?? '#ERROR' };
  if (typeof value === 'string') return isStruck || MARK.test(value) ? textCell(value, isStruck) : tidyText(value);
  if (typeof value !== 'number' && typeof value !== 'boolean') return '';
  if (isStruck) return struckOut(String(value));
  return typeof value === 'number' ? readNumber(value, String(format ?? '')) : String(value).toUpperCase();
}

const isAlike = (one: CellObject, other?: CellObject): boolean =>
  other !== undefined && one.v === other.v && one.t === other.t && one.z === other.z;

const linkOf = ({ l, v }: CellObject): string | undefined =>
  (l?.Target ?? (typeof v === 'string' && v.includes(LINK_MARK) ? v.split(LINK_MARK)[1] : undefined))?.replaceAll(
    '&amp;',
    '&',
  );

type Line = ColInfo & RowInfo;
/** Dragged to under half a character or half a point, a column or row shows nothing, though it is not marked hidden. */
const isHidden = ({ hidden, width, hpt }: Line = {}): boolean => hidden || (width ?? hpt ?? 1) < 0.5;

const hiddenIn = (lines: (Line | undefined)[] = []): Set<number> =>
  new Set(
    Object.keys(lines)
      .map(Number)
      .filter((at) => isHidden(lines[at])),
  );

/** Takes the cells out of the sheet row by row, so that the workbook is never in memory twice. */
function drain(sheet: WorkSheet, readNumber: NumberReader, tally: Tally, known?: Hidden): Grid {
  const hidden = known ?? { rows: hiddenIn(sheet['!rows']), columns: hiddenIn(sheet['!cols']) };
  const data: ((CellObject | undefined)[] | undefined)[] = sheet['!data'] ?? [];
  const rows: GridRow[] = [];
  // Most cells repeat the one above them, and share what was made of it.
  let above: { source: (CellObject | undefined)[]; cells: Cell[] } = { source: [], cells: [] };
  tally.startSheet();
  for (const index of Object.keys(data).map(Number)) {
    const source = data[index] ?? [];
    if (source.length > SHEET_COLUMNS) throw overLimit('columns');
    const cells: Cell[] = new Array(source.length);
    let links: GridRow['links'];
    for (let column = 0; column < source.length; column++) {
      const cell = source[column];
      cells[column] = cell
        ? (isAlike(cell, above.source[column]) && above.cells[column]) || cellOf(cell, readNumber)
        : '';
      const link = cell && linkOf(cell);
      if (link) links = Object.assign(links ?? [], { [column]: tidyText(link) });
    }
    data[index] = undefined;
    above = { source, cells };
    cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
    if (cells.length === 0) continue;
    tally.addRow(cells.length);
    rows.push({ number: index + 1, cells, links, hidden: hidden.rows.has(index) });
  }
  const merges = (sheet['!merges'] ?? []).map(({ s, e }) => ({ top: s.r + 1, bottom: e.r + 1, left: s.c, right: e.c }));
  return gridOf(rows, merges, hidden.columns);
}

export function sheetsOf(book: WorkBook, known: Hidden[] = []): Sheet[] {
  const readNumber = numberReader(Boolean(book.Workbook?.WBProps?.date1904));
  const tally = new Tally();
  if (book.SheetNames.length === 0) throw damaged('it has no sheets');
  return book.SheetNames.map((name, index) => {
    const hidden = Boolean(known[index]?.sheet ?? book.Workbook?.Sheets?.[index]?.Hidden);
    const sheet = book.Sheets[name];
    if (!sheet && !hidden) throw damaged(`its sheet "${tidyText(name)}" cannot be read`);
    return {
      name: tidyText(name),
      hidden,
      grid: sheet && !hidden ? drain(sheet, readNumber, tally, known[index]) : gridOf([]),
    };
  });
}
