import { nameColumns } from './column-names';
import type { Cell, SourceTable } from './source';
import { placeBlocks } from './table/find-tables';
import { gridOf } from './table/grid';
import { sourceTable } from './table/source-table';

/** The fund table among rows held in memory: the longest, if there are several. Undefined when no cell is an ISIN. */
export function tableFromGrid(
  rows: { number: number; cells: Cell[]; page?: number }[],
  sheet: string | null,
): SourceTable | undefined {
  const [longest] = placeBlocks(sheet, gridOf(rows)).sort((a, b) => b.block.rows.length - a.block.rows.length);
  if (!longest) return undefined;
  const table = sourceTable(longest);
  nameColumns([table]);
  return table;
}
