import { wholeIsinsIn } from '@/lib/standards/identifiers';
import { columnLetter } from '../column-names';
import { cut } from '../cut';
import { cellText, type Source } from '../source';
import type { Block } from './blocks';
import { filledCount, firstFilled, type Grid, type GridRow, textAt } from './grid';
import { bandRows, isRequestHint } from './header-band';
import { LONGEST_NAME } from './lone-name';
import { likeness } from './profile';
import { isBareTotal, isExampleRow, isTotalOrNote, namesIsin, shapeOf, wordCount } from './signs';
import type { Placed } from './source-table';

// Whatever the reason for leaving a row out of the tables, one that could be a fund is named in the report.

const MOST_NAMED = 5;
const LABEL_LENGTH = 40;
const SAMPLE_ROWS = 300;

const CAUSES = {
  example: 'Taken for an example, and not saved',
  isin: 'Passed over as a title or a note, in spite of an ISIN',
  total: 'Taken for a total or a note, as there is no ISIN',
  caption: 'Taken for a caption, as there is only a name',
  fund: 'Looks like a fund, but has no ISIN',
  struckRow: 'Struck out, and not saved',
  struckColumn: 'Struck out, and not saved',
  hiddenRow: 'Hidden, and replaced by a visible row',
  unassignedColumn: "Not saved, as the header does not say which of a row's ISINs it is about",
};

interface Passed {
  cause: keyof typeof CAUSES;
  number: number;
  /** The ISIN, or the words that the row begins with. */
  label: string;
}

/** Outside the header, and with no more than a stand-in for its ISIN, it is enough that nothing speaks against it. */
function resemblesFund(row: GridRow, { profile, band }: Block): boolean {
  if (!profile || filledCount(row) < 2 || (band && isRequestHint(row, band.main))) return false;
  const identifier = textAt(row, profile.isinColumn);
  const named = row.cells.some((cell) => /\p{L}{3}/u.test(cellText(cell)));
  if (!named || isBareTotal(textAt(row, firstFilled(row))) || namesIsin(identifier)) return false;
  const { like, unlike } = likeness(row, profile);
  const heads = band !== undefined && bandRows(band).some(({ number }) => number === row.number);
  return like > unlike || (!heads && unlike === 0 && shapeOf(identifier) === undefined);
}

/** A few words alone in a column of the funds' texts: a caption, or a fund of which only the name is known. */
function isLoneName(row: GridRow, { profile }: Block): boolean {
  const column = firstFilled(row);
  const name = textAt(row, column);
  if (filledCount(row) > 1 || isBareTotal(name) || /[.:]/.test(name) || wordCount(name) > LONGEST_NAME) return false;
  return shapeOf(name) === 'text' && profile?.columns[column]?.shapes.has('text') === true;
}

function judge(row: GridRow, block: Block | undefined, touchesFund: boolean): Passed | undefined {
  const { number } = row;
  const isins = wholeIsinsIn(row.cells.map(cellText).join(' '));
  if (isins.length > 0) return { cause: isExampleRow(row) ? 'example' : 'isin', number, label: isins[0] ?? '' };
  const label = `"${cut(textAt(row, firstFilled(row)), LABEL_LENGTH)}"`;
  if (block && touchesFund && isLoneName(row, block)) return { cause: 'caption', number, label };
  if (!block || !resemblesFund(row, block)) return undefined;
  const cause = isExampleRow(row) ? 'example' : isTotalOrNote(row) ? 'total' : 'fund';
  return { cause, number, label };
}

function* passedIn(grid: Grid, blocks: Block[]): Generator<Passed> {
  const taken = new Uint8Array(grid.length);
  for (const { rows } of blocks) for (const index of rows) taken[index] = 1;
  let current = 0;
  let headed = false;
  for (let index = taken.indexOf(0); index >= 0; index = taken.indexOf(0, index + 1)) {
    while ((blocks[current + 1]?.band?.start ?? Number.POSITIVE_INFINITY) <= index) current++;
    const [row, block] = [grid.row(index), blocks[current]];
    headed ||= row.number > (block?.band?.main.number ?? 0);
    const touchesFund = [-1, 1].some(
      (step) => taken[index + step] && grid.row(index + step).number === row.number + step,
    );
    const passed = judge(row, headed ? block : undefined, touchesFund);
    if (passed) yield passed;
    // The header may come once more before the first ISIN.
    headed ||= row.cells.join() === block?.band?.main.cells.join();
  }
}

function noteOn(rows: Passed[], cause: Passed['cause'], { sheet, transposed }: Placed): Source['skipped'][number] {
  const areColumns = transposed !== cause.endsWith('Column');
  const named = rows.slice(0, MOST_NAMED);
  const places = named.map(({ number }) => (areColumns ? columnLetter(number - 1) : number)).join(', ');
  const more = rows.length > named.length ? ` and ${rows.length - named.length} more` : '';
  const noun = `${areColumns ? 'Column' : 'Row'}${rows.length > 1 ? 's' : ''}`;
  return {
    sheet: `${noun} ${places}${more}${sheet === null ? '' : ` of ${sheet}`}`,
    reason: `${CAUSES[cause]}: ${named.map(({ label }) => label).join(', ')}.`,
  };
}

/** Mostly a delimiter ends each row. But a header that has lost a label, over a blank last column, looks the same. */
function shortHeaderNote({ grid, block: { band, rows } }: Placed): Source['skipped'] {
  if (!grid.delimiter || !band || rows.length === 0) return [];
  const width = Math.max(...bandRows(band).map(({ cells }) => cells.length));
  const hasBlankMore = ({ cells }: GridRow): boolean => cells.length === width + 1 && cells.at(-1) === '';
  if (!rows.slice(0, SAMPLE_ROWS).every((index) => hasBlankMore(grid.row(index)))) return [];
  const reason =
    'It is blank and has no label. If the header has lost a label, the values after it are one column off.';
  return [{ sheet: `Column ${columnLetter(width)}`, reason }];
}

/** The rows around the tables that hold an ISIN or resemble a fund: one note for each sheet and cause. */
export function passedOver(tables: Placed[]): Source['skipped'] {
  return [...new Set(tables.map(({ sheet }) => sheet))].flatMap((name) => {
    const ofSheet = tables.filter(({ sheet }) => sheet === name);
    const blocksOf = (part: Grid): Block[] => ofSheet.flatMap(({ grid, block }) => (grid === part ? block : []));
    const leftOut = [...new Set(ofSheet.flatMap((table) => table.leftOut))].map(({ cause, place, label }) => ({
      cause,
      number: cause.endsWith('Column') ? place + 1 : place,
      label: cut(label, LABEL_LENGTH),
    }));
    const replaced = new Set(leftOut.flatMap(({ cause, number }) => (cause === 'hiddenRow' ? number : [])));
    const passed = [...new Set(ofSheet.map(({ grid }) => grid))].flatMap((grid) => [...passedIn(grid, blocksOf(grid))]);
    const rows = [...leftOut, ...passed.filter(({ number }) => !replaced.has(number))];
    const notes = [...new Set(rows.map(({ cause }) => cause))].flatMap((cause) => {
      const alike = rows.filter((row) => row.cause === cause);
      return ofSheet[0] ? noteOn(alike, cause, ofSheet[0]) : [];
    });
    return [...notes, ...ofSheet.flatMap(shortHeaderNote).slice(0, 1)];
  });
}
