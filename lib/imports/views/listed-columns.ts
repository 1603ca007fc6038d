import { type ColumnPlan, columnsOf, type ImportPlan } from '@/lib/map/plan';
import { LIMITS } from '@/lib/read/limits';

/** More than one table may have, which only a workbook of very many sheets reaches. */
export const hasManyColumns = (plan: ImportPlan): boolean => columnsOf(plan).length > LIMITS.columns;

/** The columns that an answer describes. Of very many, it leaves out those that are read just as an earlier sheet's. */
export function listedColumns(plan: ImportPlan): Set<ColumnPlan> {
  if (!hasManyColumns(plan)) return new Set(columnsOf(plan));
  const firsts = new Map<string, ColumnPlan>();
  for (const column of columnsOf(plan)) {
    const readings = column.outlets.map(({ target, reading }) => [
      target,
      reading.scale,
      reading.dateOrder,
      reading.decimalMark,
    ]);
    const likeness = JSON.stringify([column.header, readings]);
    if (!firsts.has(likeness) && firsts.size < LIMITS.columns) firsts.set(likeness, column);
  }
  return new Set(firsts.values());
}
