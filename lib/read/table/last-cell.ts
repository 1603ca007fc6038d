import { cutOff, type SourceRow } from '../source';
import type { Block } from './blocks';
import { filledWidth, type Grid, type GridRow, textAt } from './grid';
import { shapeOf } from './signs';

// A file without a final line end may have been cut inside its last cell. Only the rest of the column can tell.

/** Where a file drops final zeros, it is chance with fewer that all others have two decimals and the last has one. */
const MANY = 20;
const FEW = 3;
const SAMPLE_ROWS = 300;

/** The form of a figure: `N.99%` for 1.85%. A long run of digits, as in a date or a code, keeps its length. */
const formOf = (text: string): string =>
  text
    .replace(/\d/g, '9')
    .replace(/^[-+]/, '')
    .replace(/^9{1,3}(?!9)/, 'N');

/** Whether a column's figures differ in their number of decimals, as 0.75 and 1.5 do. */
function variesInDecimals(values: string[]): boolean {
  const decimals = values.flatMap((value) => /^[-+]?\d{1,3}((?:[.,]\d+)?) ?%?$/.exec(value)?.[1]?.length ?? []);
  return new Set(decimals).size > 1;
}

function isCutFigure(last: string, others: string[], dropsZeros: boolean): boolean {
  const form = formOf(last);
  const forms = others.map(formOf);
  const rests = forms.flatMap((other) =>
    other.startsWith(form) || other.startsWith(form.replace(/^N$/, '9')) ? other.slice(form.length) : [],
  );
  if (rests.length === 0 || rests.includes('')) return false;
  if (/\D$/.test(last) || others.every((other) => shapeOf(other) === 'date')) return true;
  // A unit is missing, or some digits of a code.
  if (others.every((other) => /\D$/.test(other))) return true;
  if (rests.length < others.length) return false;
  if (others.every((other) => /^\d+$/.test(other)))
    return others.length >= FEW && new Set(forms).size === 1 && (forms[0]?.length ?? 0) > 4;
  const isFixed =
    new Set(forms).size === 1 &&
    (others.length >= (dropsZeros ? MANY : FEW) || others.some((other) => other.endsWith('0')));
  return isFixed || (form === 'N' && others.length >= FEW && last !== '0');
}

/** Whether the last value of a file looks like the start of the values above it. */
function looksCut(last: string, others: string[], dropsZeros: boolean): boolean {
  if (others.length === 0 || others.includes(last)) return false;
  if (/^[-+]?\d/.test(last))
    return isCutFigure(
      last,
      others.filter((other) => /^[-+]?\d/.test(other)),
      dropsZeros,
    );
  return others.some((other) => other.startsWith(last) && /^\p{L}{2}/u.test(other.slice(last.length - 1)));
}

/** Whether more could have followed a last value that looks sound: 1.8 may have been 1.85, but 1.8% is whole. */
function mayGoOn(last: string, others: string[]): boolean {
  const shape = shapeOf(last);
  const isFixedWidth = others.length > 1 && others.every((other) => other.length === last.length);
  return !isFixedWidth && (shape === 'number' ? /\d$/.test(last) : shape === 'text' && !others.includes(last));
}

/** Gives the check on where a row of delimited text ends. It replaces a last cell that was cut, and names a doubtful one. */
export function endChecker(grid: Grid, { rows, band }: Block): (row: GridRow) => SourceRow['doubt'] {
  const sample = grid.delimiter && band ? rows.slice(-SAMPLE_ROWS).map((index) => grid.row(index)) : [];
  const width = band && sample.length > 0 ? filledWidth(band.main) : 0;
  const isShort = (row: GridRow): boolean => row.cells.length < width;
  const mostAreFull = sample.filter(isShort).length * 2 < sample.length;
  const valuesIn = (column: number, { number }: GridRow): string[] =>
    sample.flatMap((other) => (other.number !== number && shapeOf(textAt(other, column)) ? textAt(other, column) : []));
  const shapes = Array.from(
    { length: width },
    (_, column) => new Set(sample.map((row) => shapeOf(textAt(row, column)))),
  );
  const dropsZeros = (row: GridRow): boolean => row.cells.some((_, column) => variesInDecimals(valuesIn(column, row)));

  return (row) => {
    const column = row.cells.length - 1;
    const last = textAt(row, column);
    if (last === '' || sample.length === 0) return undefined;
    if (row.unfinished && looksCut(last, valuesIn(column, row), dropsZeros(row))) row.cells[column] = cutOff(last);
    else if (row.unfinished && mayGoOn(last, valuesIn(column, row)))
      return { column, reason: 'the file ends right after it, without a line end, so it may be cut off' };
    else if (mostAreFull && isShort(row) && shapeOf(last) && shapes[column + 1]?.has(shapeOf(last)))
      return { column, reason: 'the row is shorter than the others, so it may belong in a later column' };
  };
}
