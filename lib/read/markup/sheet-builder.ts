import type { Cell } from '../source';
import { type Grid, type GridRow, gridOf, type Merge } from '../table/grid';
import { overLimit, SHEET_COLUMNS, type Tally } from '../tally';

export interface CellLayout {
  across: number;
  down: number;
  hidden: boolean;
  link?: string;
}

/** Lays out cells that arrive one after another, some spanning rows or columns. */
export class SheetBuilder {
  private readonly rows: GridRow[] = [];
  private readonly merges: Merge[] = [];
  /** For each column, the last row that a cell from above reaches. */
  private readonly takenUntil: number[] = [];
  private readonly hiddenColumns = new Set<number>();
  private row: GridRow = { number: 0, cells: [] };
  private column = 0;
  /** How many of the merges belong to tables that have ended. */
  private settled = 0;

  constructor(private readonly tally: Tally) {
    tally.startSheet();
  }

  startRow(hidden = false): void {
    if (this.row.cells.length > 0) {
      this.tally.addRow(this.row.cells.length);
      this.rows.push(this.row);
    }
    this.row = { number: this.row.number + 1, cells: [], hidden };
    this.column = 0;
  }

  /** The column that the next cell goes to. */
  private nextColumn(): number {
    while ((this.takenUntil[this.column] ?? 0) >= Math.max(1, this.row.number)) this.column++;
    return this.column;
  }

  hideColumns(from: number, to: number): void {
    for (let column = from; column < Math.min(to, SHEET_COLUMNS); column++) this.hiddenColumns.add(column);
  }

  addCell(cell: Cell, { across, down, hidden, link }: CellLayout): void {
    const left = this.nextColumn();
    const { cells, number: top } = this.row;
    const right = Math.min(left + across, SHEET_COLUMNS) - 1;
    if (cell !== '') {
      if (left >= SHEET_COLUMNS) throw overLimit('columns');
      this.tally.addWorkbookCells(1);
      while (cells.length < left) cells.push('');
      cells.push(cell);
      if (link) this.row.links = Object.assign(this.row.links ?? [], { [left]: link });
      if (hidden && !this.row.hidden) this.hideColumns(left, right + 1);
      if (across > 1 || down > 1) this.merges.push({ top, bottom: top + down - 1, left, right });
    }
    if (down > 1) for (let column = left; column <= right; column++) this.takenUntil[column] = top + down - 1;
    this.column = left + across;
  }

  /** Leaves a blank row. Cells from above reach no further, whatever they said. */
  endTable(): void {
    for (const merge of this.merges.splice(this.settled)) {
      this.settled = this.merges.push({ ...merge, bottom: Math.min(merge.bottom, this.row.number) });
    }
    this.takenUntil.length = 0;
    this.startRow();
  }

  finish(): Grid {
    this.startRow();
    return gridOf(this.rows, this.merges, this.hiddenColumns);
  }
}

/** A count given as an attribute, or undefined if it is missing or nonsense. */
export function countIn(attribute: string | undefined): number | undefined {
  const count = Number.parseInt(attribute ?? '', 10);
  return count > 0 && Number.isSafeInteger(count) ? count : undefined;
}
