import { placeholderKind } from '@/lib/read/parse/placeholder';
import { type Cell, cellText, type SourceColumn, type SourceRow, type SourceTable } from '@/lib/read/source';
import { shapeOf } from './shape';
import type { ColumnProfile, TableProfile } from './types';

/** Distinct values kept for a whole table, and the bounds of one column's part in that. */
const TABLE_VALUES = 150_000;
const MOST_VALUES = 250;
const FEWEST_VALUES = 30;
const CHARACTERS_A_VALUE = 120;
const MOST_SHAPES = 64;
const FIRST_ROWS = 300;

interface Seen {
  cell: Cell;
  count: number;
  isFilled: boolean;
}

export interface Profiler {
  add(rows: SourceRow[]): void;
  finish(): TableProfile;
}

function kindOf(cell: Cell): number {
  if (typeof cell === 'string') return 0;
  if (cell.kind === 'error' || cell.shown !== undefined) return 4;
  return cell.kind === 'date' ? 1 : cell.percent ? 2 : 3;
}

/** 1000 shown as pounds and 1000 shown as yen are different evidence too. */
const keyOf = (cell: Cell): string =>
  typeof cell === 'string' || cell.kind === 'error' || !cell.shown ? cellText(cell) : `${cell.text} ${cell.shown}`;

class ColumnTally {
  private filled = 0;
  private characters = 0;
  private last?: Seen;
  private readonly kept: Seen[] = [];
  /** One map for each kind of cell, as the text "1" and the number 1 are different evidence. */
  private readonly byKind: Map<string, Seen>[] = [];
  /** Past the cap: the lowest and highest cell of each shape. Within a shape, text order is the order of size. */
  private readonly extremes = new Map<number, { low: Seen; high: Seen }>();

  constructor(private readonly cap: number) {}

  add(source: Cell): void {
    if (typeof source !== 'string' && source.kind === 'error') return;
    const cell = typeof source === 'string' ? source.trim() : source;
    const kind = kindOf(cell);
    const seen = cell === this.last?.cell ? this.last : this.byKind[kind]?.get(keyOf(cell));
    if (seen) {
      this.last = seen;
      seen.count++;
      if (seen.isFilled) this.filled++;
      return;
    }
    const text = cellText(cell);
    const placeholder = kind === 0 ? placeholderKind(text) : undefined;
    if (placeholder === 'mark' || text === '[IGNORE]') return;
    if (!placeholder) this.filled++;

    const hasRoom = this.kept.length < this.cap && this.characters < this.cap * CHARACTERS_A_VALUE;
    if (hasRoom) this.keep({ cell, count: 1, isFilled: !placeholder }, kind);
    else this.keepIfTelling(cell, text, kind);
  }

  private keep(seen: Seen, kind: number): void {
    const text = cellText(seen.cell);
    this.byKind[kind] ??= new Map();
    this.byKind[kind].set(keyOf(seen.cell), seen);
    this.kept.push(seen);
    this.characters += text.length;
  }

  private keepIfTelling(cell: Cell, text: string, kind: number): void {
    const shape = shapeOf(text);
    if (shape === undefined) return;
    const key = Math.imul(shape, 8) ^ kind;
    const range = this.extremes.get(key);
    if (!range) {
      const seen = { cell, count: 1, isFilled: true };
      if (this.extremes.size < MOST_SHAPES) this.extremes.set(key, { low: seen, high: seen });
    } else if (text < cellText(range.low.cell)) range.low = { cell, count: 1, isFilled: true };
    else if (text > cellText(range.high.cell)) range.high = { cell, count: 1, isFilled: true };
  }

  profile(column: SourceColumn): ColumnProfile {
    const telling = new Set([...this.extremes.values()].flatMap(({ low, high }) => [low, high]));
    return {
      column,
      filled: this.filled,
      values: [...this.kept, ...telling].map(({ cell, count }) => ({ cell, count })),
    };
  }
}

/** The first pass over a table. Its memory does not grow with the number of rows. */
export function createProfiler({ sheet, titles, footnotes, columns }: Omit<SourceTable, 'batches'>): Profiler {
  const cap = Math.max(FEWEST_VALUES, Math.min(MOST_VALUES, Math.floor(TABLE_VALUES / columns.length)));
  const tallies = columns.map((column) => ({ column, tally: new ColumnTally(cap) }));
  const firstRows: Cell[][] = [];
  let rows = 0;
  return {
    add(batch) {
      const sound = batch.filter((row) => !row.fault);
      rows += sound.length;
      firstRows.push(...sound.slice(0, FIRST_ROWS - firstRows.length).map(({ cells }) => cells));
      tallies.forEach(({ tally }, at) => {
        for (const { cells } of sound) {
          const cell = cells[at];
          if (cell) tally.add(cell);
        }
      });
    },
    finish: () => ({
      sheet,
      titles,
      footnotes,
      rows,
      columns: tallies.map(({ column, tally }, at) => ({
        ...tally.profile(column),
        firstCells: firstRows.map((cells) => cells[at] ?? ''),
      })),
    }),
  };
}
