import { dayAfter, swappedDate } from '@/lib/read/parse/date';
import { parseNumber, ungrouped } from '@/lib/read/parse/number';
import { type Cell, cellText } from '@/lib/read/source';
import { displayValue } from './display';
import type { CellConverter, HeldRule, Rereading, Scale } from './types';

const UNIT_SIGNS = { percent: '%', permille: '‰', bps: ' bps' };

function inScale(cell: Cell, scale: Scale): string | undefined {
  const number = parseNumber(cell);
  // Someone typed 0.35 for 0.35% in a cell whose percent format now shows 35%.
  if (typeof cell !== 'string' && cell.kind === 'number' && cell.percent && scale === 'percent') return `${cell.text}%`;
  if (!number || number.unit) return undefined;
  return scale === 'fraction'
    ? displayValue({ type: 'decimal', unit: 'fraction' }, ungrouped(number))
    : ungrouped(number) + UNIT_SIGNS[scale];
}

/** The cell as it should have been written. */
function rewritten(cell: Cell, { rule, value }: { rule: HeldRule; value: string }, way: Rereading): string | undefined {
  if (way === 'next_day') return rule === 'held.time_zone' ? dayAfter(value) : undefined;
  if (way === 'months') return `${cellText(cell)} months`;
  if (way !== 'exchanged') return inScale(cell, way);
  const isDateCell = typeof cell !== 'string' && cell.kind === 'date';
  return isDateCell && rule === 'held.date_order' ? swappedDate(cell.text) : undefined;
}

const DONE: Partial<Record<Rereading, string>> = { exchanged: 'day and month exchanged', next_day: 'UTC to local day' };

/**
 * Reads each cell that `doubting` holds in the first of the user's ways that gives a good value. The ways are rules,
 * not a list of cells, so they also reach those of a long column that the question never saw.
 */
export function rereading(convert: CellConverter, doubting: CellConverter, ways: Rereading[]): CellConverter {
  return (cell, structured) => {
    const doubt = doubting(cell, structured);
    if (doubt.state === 'held') {
      for (const way of ways) {
        const text = rewritten(cell, doubt, way);
        const result = text ? doubting(text, structured) : undefined;
        if (result?.state === 'ok') return { ...result, done: DONE[way] ?? result.done };
      }
    }
    return convert === doubting ? doubt : convert(cell, structured);
  };
}
