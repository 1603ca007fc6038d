import { nameColumns } from '../column-names';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import type { Source } from '../source';
import { overLimit } from '../tally';
import { unpacked } from '../text/text-grid';
import { findBlocks, hasIsinHeader } from './blocks';
import { type Grid, mergedDown, type Sheet } from './grid';
import { turnedUpright } from './orientation';
import { passedOver } from './passed-over';
import { withRowNumberLabel } from './row-faults';
import { splitByIsin } from './several-isins';
import { sideBySide } from './side-by-side';
import { type Placed, sourceTable } from './source-table';
import { textAround, textAroundTurned } from './surrounding-text';
import { struckColumns, withoutReplacedRows, withoutStruckRows } from './taken-back';
import { blockWithoutIsins } from './without-isins';

/** Under this share of rows with an ISIN, and with no header for them, a sheet only mentions ISINs. */
const FUND_SHARE = 0.1;

function tablesIn(grid: Grid): Pick<Placed, 'grid' | 'block' | 'text'>[] {
  const blocks = findBlocks(grid);
  const [first] = blocks;
  const parts = first ? sideBySide(grid, first) : [grid];
  return parts.flatMap((part) =>
    (part === grid ? blocks : findBlocks(part)).map((block) => ({
      grid: part,
      block: withRowNumberLabel(part, block),
      text: textAround(grid, part === grid || !first ? block : first),
    })),
  );
}

/** Every table with ISINs in a sheet, whichever way it runs. */
export function placeBlocks(sheet: string | null, original: Grid): Placed[] {
  const whole = unpacked(original);
  const turned = turnedUpright(whole);
  return (turned ?? [whole]).flatMap((part) => {
    const { grid, leftOut } = withoutStruckRows(mergedDown(part));
    let tables = tablesIn(grid);
    if (turned && tables.length === 0)
      tables = [{ grid, block: blockWithoutIsins(grid) }].filter(({ block }) => block.rows.length > 0);
    return tables.map((table) => ({
      ...table,
      ...(turned && { text: textAroundTurned(whole) }),
      sheet,
      transposed: turned !== undefined,
      leftOut: [...leftOut, ...struckColumns(table)],
    }));
  });
}

const listsFunds = ({ block, grid }: Placed): boolean =>
  hasIsinHeader(block) || block.isins >= grid.length * FUND_SHARE;

const hiddenHint = (sheets: Sheet[]): string => {
  const names = sheets.filter(({ hidden }) => hidden).map(({ name }) => `"${name}"`);
  return names.length > 0 ? ` Hidden sheets are not read: unhide ${names.join(', ')} if the funds are there.` : '';
};

/** With no ISIN anywhere: the sheets that have a header for one, else the one with the most rows. */
function withoutIsins(sheets: Sheet[]): Placed[] {
  const all = sheets
    .filter(({ hidden, grid }) => !hidden && grid.length > 0)
    .map(({ name, grid }) => ({ sheet: name, ...withoutStruckRows(grid) }))
    .map((sheet): Placed => ({ ...sheet, block: blockWithoutIsins(sheet.grid), transposed: false }));
  if (all.length === 0) throw new Refusal('empty', `The file is empty.${hiddenHint(sheets)}`);
  const headed = all.filter(({ block }) => hasIsinHeader(block));
  const best = headed.length > 0 ? headed : all.sort((a, b) => b.block.rows.length - a.block.rows.length).slice(0, 1);
  const filled = best.filter(({ block }) => block.rows.length > 0);
  if (filled.length > 0) return filled;
  const notes = passedOver(best).map(({ sheet, reason }) => ` ${sheet}: ${reason}`);
  throw new Refusal(
    'no_rows',
    `The file has no data rows. Add a row for each share class under the header.${notes.join('')}${hiddenHint(sheets)}`,
  );
}

/** The first visible sheet as a table, whether or not it has rows. */
export function headerTables(sheets: Sheet[]): Source['tables'] {
  const tables = sheets
    .filter(({ hidden, grid }) => !hidden && grid.length > 0)
    .slice(0, 1)
    .map(({ name, grid }) =>
      sourceTable({ sheet: name, grid, block: blockWithoutIsins(grid), transposed: false, leftOut: [] }),
    );
  nameColumns(tables);
  return tables;
}

function whySkipped({ hidden, grid }: Sheet): string {
  if (hidden) return 'The sheet is hidden.';
  return grid.length === 0 ? 'The sheet is empty.' : 'The sheet has no fund rows.';
}

/** The fund tables of a file, and the sheets that gave none. */
export function findTables(sheets: Sheet[]): Pick<Source, 'tables' | 'skipped'> {
  const withIsins = sheets.flatMap(({ name, hidden, grid }) => (hidden ? [] : placeBlocks(name, grid)));
  const fundSheets = new Set(withIsins.filter(listsFunds).map(({ sheet }) => sheet));
  const funds = fundSheets.size > 0 ? withIsins.filter(({ sheet }) => fundSheets.has(sheet)) : withIsins;
  const placed = funds.length > 0 ? withoutReplacedRows(funds.flatMap(splitByIsin)) : withoutIsins(sheets);
  const found = placed.filter(({ block }) => block.rows.length > 0);
  if (found.length > LIMITS.tables) throw overLimit('tables');
  if (found.reduce((sum, { block }) => sum + block.rows.length, 0) > LIMITS.rows) throw overLimit('rows');
  const tables = found.map(sourceTable);
  nameColumns(tables);
  const read = new Set(tables.map(({ sheet }) => sheet));
  const skipped = sheets
    .filter(({ name }) => !read.has(name))
    .map((sheet) => ({ sheet: sheet.name ?? '', reason: whySkipped(sheet) }));
  const byRule = sheets
    .filter(({ name, strikesByRule }) => strikesByRule && read.has(name))
    .map(({ name }) => ({
      sheet: `Conditional formats of ${name}`,
      reason: 'Cells that a rule shows as struck out were read. Delete those that no longer apply.',
    }));
  return { tables, skipped: [...skipped, ...passedOver(placed), ...byRule] };
}
