import { LIMITS } from '../limits';
import { cellText } from '../source';
import { overLimit } from '../tally';
import { exampleFinder } from './examples';
import { filledCount, firstFilled, type Grid, type GridRow, textAt } from './grid';
import { type Band, bandAround, bandRows } from './header-band';
import { bestHeader, type HeaderRow, rateHeader, Sign } from './header-row';
import { isLoneFundName } from './lone-name';
import { isFundRow, likeness, type Profile, profileFrom } from './profile';
import { hasIsin, holdsIsin, isFigure, isTotalOrNote, namesIsin } from './signs';

/** One header and the fund rows under it. */
export interface Block {
  band?: Band;
  isinColumn: number;
  /** The grid indexes of the fund rows. */
  rows: number[];
  /** How many of them have an ISIN. */
  isins: number;
  profile?: Profile;
}

type OpenBlock = Block & { profile: Profile; bandTexts: Set<string> };

/** The rows between two that have an ISIN: `from` up to but not including `to`. */
interface Stretch {
  from: number;
  to: number;
}

/** A header is looked for this far into a stretch, and this far before its end. */
const HEADER_REACH = 200;
const MOST_TITLE_ROWS_WITH_ISIN = 3;

const rowText = (row: GridRow): string => row.cells.map(cellText).join('\t').trimEnd().toLowerCase();

export const hasIsinHeader = ({ band }: Block): boolean =>
  band !== undefined && bandRows(band).some((row) => row.cells.some(namesIsin));

function* withinReach(grid: Grid, { from, to }: Stretch): Generator<[GridRow, number]> {
  for (let index = from; index < to; index++) {
    if (index < from + HEADER_REACH || index >= to - HEADER_REACH) yield [grid.row(index), index];
  }
}

function openBlock(grid: Grid, stretch: Stretch, profile: Profile, header: HeaderRow | undefined): OpenBlock {
  const band = header && bandAround(grid, header, profile, stretch.from, stretch.to);
  const bandTexts = new Set(band ? bandRows(band).map(rowText) : []);
  const block: OpenBlock = { band, isinColumn: profile.isinColumn, rows: [], isins: 0, profile, bandTexts };
  takeFunds(grid, block, { from: band?.end ?? stretch.from, to: stretch.to }, band !== undefined);
  return block;
}

/** Whether a row without an ISIN is one of the block's funds. A name alone must follow a fund without a gap. */
function isFund(grid: Grid, block: OpenBlock, index: number, amongFunds: boolean): boolean {
  const row = grid.row(index);
  if (isFundRow(row, block.profile, amongFunds)) return !block.bandTexts.has(rowText(row));
  if (block.rows.at(-1) !== index - 1) return false;
  const above = grid.row(index - 1);
  const below = index + 1 < grid.length ? grid.row(index + 1) : undefined;
  return above.number === row.number - 1 && isLoneFundName(row, above, below);
}

function takeFunds(grid: Grid, block: OpenBlock, { from, to }: Stretch, amongFunds: boolean): void {
  for (let index = from; index < to; index++) {
    if (isFund(grid, block, index, amongFunds)) block.rows.push(index);
  }
}

/** Takes the funds without an ISIN at a table's end, and stops where notes or another kind of table begin. */
function closeBlock(grid: Grid, block: OpenBlock, { from, to }: Stretch): void {
  const lastNumber = grid.row(from - 1).number;
  let attached = true;
  for (let index = from; index < to; index++) {
    const row = grid.row(index);
    attached &&= row.number - lastNumber === index - from + 1;
    if (isFund(grid, block, index, attached)) block.rows.push(index);
    else if (!attached && filledCount(row) > 1) return;
    else attached = false;
  }
}

/** Mid-sheet, a header must not be a fund with odd values: it names the ISIN, or has nothing in common with the funds. */
function startsTable({ row, sign }: HeaderRow, profile: Profile, afterBreak: boolean): boolean {
  const { like, unlike } = likeness(row, profile);
  if (sign >= Sign.mentionsIsin) return like * 2 <= filledCount(row);
  const labelled = textAt(row, profile.isinColumn) !== '' && filledCount(row) >= profile.fewestFilled;
  return labelled && !row.cells.some(isFigure) && like <= unlike && unlike + Number(afterBreak) >= 2;
}

/** A section may restate only some labels. If it puts one over another column, the rest keep those they had. */
function relabelled(rated: HeaderRow, { band, profile }: OpenBlock): HeaderRow | undefined {
  const labels = band?.main.cells.map(cellText) ?? [];
  const texts = rated.row.cells.map(cellText);
  const known = texts.filter((text) => text !== '' && labels.includes(text));
  const moved = known.some((text) => labels[texts.indexOf(text)] !== text);
  if (!moved || known.length < 2 || likeness(rated.row, profile).like > 0) return undefined;
  const cells = Array.from({ length: Math.max(labels.length, texts.length) }, (_, column) => {
    const [before = '', now] = [labels[column], texts[column]];
    return column === profile.isinColumn ? before : now || (known.includes(before) ? '' : before);
  });
  return { ...rated, row: { ...rated.row, cells } };
}

/** Captions, repeats of the header and plain funds cannot start a table; most stretches hold nothing else. */
function mayHoldHeader(grid: Grid, block: OpenBlock, stretch: Stretch): boolean {
  for (const [row] of withinReach(grid, stretch)) {
    if (block.bandTexts.has(rowText(row))) continue;
    if (row.cells.some(namesIsin)) return true;
    const { like, unlike } = likeness(row, block.profile);
    const caption = filledCount(row) === 1 && firstFilled(row) <= block.isinColumn;
    if (!caption && like <= unlike) return true;
  }
  return false;
}

function nextBlock(grid: Grid, block: OpenBlock, stretch: Stretch): OpenBlock | undefined {
  if (!mayHoldHeader(grid, block, stretch)) return undefined;
  const profile = profileFrom(grid, stretch.to);
  const lastNumber = grid.row(stretch.from - 1).number;
  const candidates = [...withinReach(grid, stretch)].map(([row, index]) => rateHeader(row, index, profile));
  const header = bestHeader(
    candidates.filter((rated) => startsTable(rated, profile, rated.row.number > lastNumber + 1)),
  );
  const found = header ?? candidates.map((rated) => relabelled(rated, block)).find(Boolean);
  const next = found && openBlock(grid, stretch, profile, found);
  return next && [...next.bandTexts].some((text) => !block.bandTexts.has(text)) ? next : undefined;
}

function firstBlock(grid: Grid, stretch: Stretch): OpenBlock {
  const profile = profileFrom(grid, stretch.to);
  const candidates = [...withinReach(grid, stretch)].map(([row, index]) => rateHeader(row, index, profile));
  return openBlock(grid, stretch, profile, bestHeader(candidates));
}

function vouchedFor(row: GridRow, block: Block | undefined): boolean {
  if (!block) return hasIsin(row) && !(filledCount(row) === 2 && textAt(row, firstFilled(row)).endsWith(':'));
  return holdsIsin(row.cells[block.isinColumn] ?? '') || (hasIsin(row) && filledCount(row) > 1 && !isTotalOrNote(row));
}

/** An ISIN in the lines above the first header ("Share class | LU...") is part of the title. */
function withoutTitle(blocks: OpenBlock[]): Block[] {
  const [first, second] = blocks;
  if (!first || !second || first.isins > MOST_TITLE_ROWS_WITH_ISIN) return blocks;
  if (first.band && (first.profile.columns.length > 2 || hasIsinHeader(first))) return blocks;
  const alike = first.isinColumn === second.isinColumn && first.profile.fewestFilled * 2 > second.profile.fewestFilled;
  return alike ? blocks : blocks.slice(1);
}

/** Settles a stretch, and gives the block that the fund after it belongs to. */
function blockAfter(grid: Grid, blocks: OpenBlock[], stretch: Stretch): OpenBlock {
  const block = blocks.at(-1);
  const next = block ? (nextBlock(grid, block, stretch) ?? block) : firstBlock(grid, stretch);
  if (next === block) takeFunds(grid, block, stretch, true);
  else {
    if (block) closeBlock(grid, block, { from: stretch.from, to: next.band?.start ?? stretch.to });
    if (blocks.push(next) > LIMITS.tables) throw overLimit('tables');
  }
  return next;
}

/** Walks down a sheet from ISIN to ISIN, and sorts the rows between into headers, funds and the rest. */
export function findBlocks(grid: Grid): Block[] {
  const blocks: OpenBlock[] = [];
  const isExample = exampleFinder(grid);
  let from = 0;
  for (let index = 0; index < grid.length; index++) {
    const row = grid.row(index);
    if (!vouchedFor(row, blocks.at(-1)) || isExample(row, index)) continue;
    const block = blockAfter(grid, blocks, { from, to: index });
    block.rows.push(index);
    block.isins++;
    from = index + 1;
  }
  const last = blocks.at(-1);
  if (last) closeBlock(grid, last, { from, to: grid.length });
  return withoutTitle(blocks);
}
