import { type Count, DIMENSIONS, type Dimension, type Scores, type Tally } from './types';

const BEST_WITH_A_FAULT = 99.9;

const byDimension = <T>(make: (dimension: Dimension) => T): Record<Dimension, T> =>
  Object.fromEntries(DIMENSIONS.map((dimension) => [dimension, make(dimension)])) as Record<Dimension, T>;

export const emptyTally = (): Tally => ({
  completeness: { passed: 0, total: 0 },
  accuracy: { passed: 0, total: 0 },
  consistency: { passed: 0, total: 0 },
  timeliness: { passed: 0, total: 0 },
});

export function addTo(tally: Tally, dimension: Dimension, passed: boolean): void {
  const count = tally[dimension];
  count.total++;
  if (passed) count.passed++;
}

const percentOf = ({ passed, total }: Count): number | null => (total === 0 ? null : (100 * passed) / total);

function rounded(percent: number | null): number | null {
  if (percent === null || percent === 100) return percent;
  return Math.min(Math.round(percent * 10) / 10, BEST_WITH_A_FAULT);
}

/** To one decimal. Only a tally without a fault scores 100. */
export function scoresOf(tally: Tally): Scores {
  const measured = DIMENSIONS.flatMap((dimension) => percentOf(tally[dimension]) ?? []);
  const mean = measured.length > 0 ? measured.reduce((sum, percent) => sum + percent) / measured.length : null;
  return { ...byDimension((dimension) => rounded(percentOf(tally[dimension]))), overall: rounded(mean) };
}
