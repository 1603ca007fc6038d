import { unescaped } from '../entities';
import { REQUEST_MARKER } from '../request-sheet';
import { cellText } from '../source';
import { filledCount, filledWidth, firstFilled, type Grid, type GridRow, type Merge, textAt } from './grid';
import { type HeaderRow, hasOfficialCodes } from './header-row';
import { isFundRow, likeness, type Profile } from './profile';
import {
  hasIsin,
  isExampleRow,
  isFigure,
  isNote,
  isRule,
  isTotalOrNote,
  namesIsin,
  resemblesIsin,
  shapeOf,
} from './signs';

/** The header row with the group labels above it and the sub-headers and descriptions below it. */
export interface Band {
  above: GridRow[];
  main: GridRow;
  below: GridRow[];
  /** How many of the rows below hold the labels of single columns, under group labels in the main row. */
  subHeaders: number;
  /** The grid indexes where the band starts, and where the rows after it do. */
  start: number;
  end: number;
}

export interface Heading {
  header: string;
  headerRows: string[];
}

const MOST_ROWS_ABOVE = 8;
export const MOST_ROWS_BELOW = 12;

export const bandRows = ({ above, main, below }: Band): GridRow[] => [...above, main, ...below];

/** Group labels or field names, as opposed to a title or a line such as "As of | 31.12.2025". */
function labelsColumns(row: GridRow, main: GridRow, merges: Merge[]): boolean {
  const [filled, first] = [filledCount(row), firstFilled(row)];
  if (isNote(textAt(row, first)) || filledWidth(row) > Math.max(filledWidth(main), main.cells.length)) return false;
  if (filled >= 3 && filled >= filledCount(main) * 0.8) return true;
  if (first > firstFilled(main))
    return row.cells.every((cell) => cellText(cell).length <= 80 && shapeOf(cell) !== 'date');
  const sideBySide = filledWidth(row) - first === filled && !merges.some(({ top }) => top === row.number);
  return filled > 1 && !row.cells.some(isFigure) && (!sideBySide || namesIsin(textAt(row, first)));
}

/** Labels under a group label: they fill gaps of the header row, and leave alone the columns that say which fund it is. */
function isSubHeader(row: GridRow, main: GridRow, profile: Profile): boolean {
  const identifier = textAt(row, profile.isinColumn);
  // One label may stand over two columns of ISINs, which this row then tells apart.
  const sharesLabel = [-1, 1].some((step) => {
    const column = profile.isinColumn + step;
    return profile.columns[column]?.shapes.has('isin') && textAt(main, Math.max(column, profile.isinColumn)) === '';
  });
  if (identifier !== '' && identifier !== textAt(main, profile.isinColumn) && !sharesLabel) return false;
  if (!row.cells.some((cell, column) => cell !== '' && textAt(main, column) === '')) return false;
  const indented = firstFilled(row) > Math.max(profile.isinColumn, firstFilled(main) + 1);
  return identifier !== '' || indented || (likeness(row, profile).like === 0 && !row.cells.some(isFigure));
}

/** A row with too little in it to describe columns gets the benefit of the doubt. */
function isFirstFund(row: GridRow, profile: Profile): boolean {
  const { like, unlike } = likeness(row, profile);
  const identifier = textAt(row, profile.isinColumn);
  // Descriptions are all in capitals or none is, so a lone PENDING or 12345 stands in for an ISIN.
  const hasStandIn = /^[A-Z\d]{2,}$/.test(identifier) && row.cells.some((cell) => /\p{Ll}/u.test(cellText(cell)));
  const sparseFund = unlike === 0 && (identifier === '' ? like > 0 : hasStandIn);
  return isFundRow(row, profile, sparseFund || filledCount(row) === 1);
}

/** Not a total, a note, an example or a caption. A lone word is a caption unless it stands over figures, as their unit. */
function describesColumns(row: GridRow, { columns, isinColumn }: Profile): boolean {
  if (isTotalOrNote(row) || isRule(row) || isExampleRow(row)) return false;
  if (filledCount(row) > 1) return true;
  const column = firstFilled(row);
  return column > isinColumn && columns[column]?.shapes.has('number') === true && !row.cells.some(isFigure);
}

/** A request sheet has a row of labels and one of hints under its codes, which can look like the answers below them. */
export const isRequestHint = (row: GridRow, main: GridRow): boolean =>
  main.cells.includes(REQUEST_MARKER) &&
  [1, 2].includes(row.number - main.number) &&
  !hasIsin(row) &&
  !resemblesIsin(textAt(row, 0));

/** Grows the band from its main row, within the rows `from` up to but not including `to`. */
export function bandAround(grid: Grid, header: HeaderRow, profile: Profile, from: number, to: number): Band {
  const band: Band = {
    above: [],
    main: header.row,
    below: [],
    subHeaders: 0,
    start: header.index,
    end: header.index + 1,
  };
  for (; band.start > from && band.above.length < MOST_ROWS_ABOVE; band.start--) {
    const row = grid.row(band.start - 1);
    const touches = row.number === band.main.number - band.above.length - 1;
    if (!touches || !labelsColumns(row, band.main, grid.merges)) break;
    band.above.unshift(row);
  }
  for (; band.end < to && band.below.length < MOST_ROWS_BELOW; band.end++) {
    const row = grid.row(band.end);
    if (isRequestHint(row, band.main)) band.below.push(row);
    else if (isSubHeader(row, band.main, profile)) band.subHeaders = band.below.push(row);
    else if (isFirstFund(row, profile)) break;
    else if (describesColumns(row, profile)) band.below.push(row);
  }
  return band;
}

function mergedAcross(row: GridRow, merges: Merge[], width: number): string[] {
  const texts = Array.from({ length: width }, (_, column) => unescaped(textAt(row, column)).replace(/\s+/g, ' '));
  for (const { top, bottom, left, right } of merges) {
    if (top <= row.number && row.number <= bottom) texts.fill(texts[left] ?? '', left, right + 1);
  }
  return texts;
}

/** Text has no merged cells: there a group label is followed by blanks for as long as it has labels under it. */
function spreadGroups(texts: string[], under: string[], over: string[] = []): void {
  for (let column = 1; column < texts.length; column++) {
    const sameGroup = under[column] && under[column - 1] && over[column] === over[column - 1];
    if (texts[column] === '' && sameGroup) texts[column] = texts[column - 1] ?? '';
  }
}

/** A label that was centred by hand stands anywhere over its group, which shows as the same headers over and over. */
function spreadOverRepeats(texts: string[], under: string[]): void {
  const first = under.findIndex((label, column) => label !== '' && under.includes(label, column + 1));
  const starts = under.flatMap((label, column) => (label === under[first] ? column : []));
  const size = (starts[1] ?? 0) - first;
  const groups = starts.map((start) => texts.slice(start, start + size).filter(Boolean));
  const repeats = starts.every(
    (start) => under.slice(start, start + size).join() === under.slice(first, first + size).join(),
  );
  if (!repeats || groups.some((labels) => labels.length !== 1)) return;
  for (const [at, start] of starts.entries()) texts.fill(groups[at]?.[0] ?? '', start, start + size);
}

/**
 * Over headers that all differ, a label may as well be a title or one column's unit. So only a word is spread, and
 * only from figures to figures, where "Ex-post" or "Maximum" changes what they are.
 */
function spreadOverFigures(texts: string[], { columns }: Profile): void {
  const holdsFigures = (column: number): boolean => columns[column]?.shapes.has('number') === true;
  for (let column = 1; column < texts.length; column++) {
    const label = texts[column - 1] ?? '';
    if (texts[column] === '' && /\p{L}{4}/u.test(label) && holdsFigures(column - 1) && holdsFigures(column))
      texts[column] = label;
  }
}

function hasRepeats(texts: string[]): boolean {
  const labels = texts.filter(Boolean);
  return new Set(labels).size < labels.length;
}

/** The header of each column: the official code or main label, unless that only names a group of columns. */
export function headingsOf(band: Band, merges: Merge[], width: number, profile?: Profile): Heading[] {
  const rows = bandRows(band);
  const texts = rows.map((row) => mergedAcross(row, merges, width));
  const main = band.above.length;
  const coded = hasOfficialCodes(band.main);
  const lowest = coded ? main : main + band.subHeaders;
  const merged = merges.some(({ top, left, right }) => right > left && rows.some((row) => row.number === top));
  const maySpread = !merged && !coded;
  if (maySpread && (lowest > main || hasRepeats(texts[main] ?? []))) {
    for (const [level, labels] of texts.slice(0, lowest).entries()) {
      spreadOverRepeats(labels, texts[lowest] ?? []);
      spreadGroups(labels, texts[lowest] ?? [], texts[level - 1]);
    }
  } else if (maySpread && profile) spreadOverFigures(texts[main - 1] ?? [], profile);
  const labels = texts[main] ?? [];
  return labels.map((label, column) => {
    const stack = texts.map((row) => row[column] ?? '');
    const namesGroup = label === '' || label === labels[column - 1] || label === labels[column + 1];
    const specific = namesGroup ? stack.slice(0, lowest + 1).findLast(Boolean) : label;
    const headerRows = stack.filter(Boolean).filter((text, level, all) => text !== all[level - 1]);
    return { header: specific ?? (coded ? headerRows[0] : undefined) ?? '', headerRows };
  });
}
