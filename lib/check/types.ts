import type { Finding } from '@/lib/record/finding';

/** Of `total` things looked at, `passed` were in order. */
export interface Count {
  passed: number;
  total: number;
}

export const DIMENSIONS = ['completeness', 'accuracy', 'consistency', 'timeliness'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export type Tally = Record<Dimension, Count>;

/** From 0 to 100, or null where there was nothing to measure. */
export type Scores = Record<Dimension | 'overall', number | null>;

/** Called for each measurement, so that a caller can add them up by row, field or import. */
export type Measure = (dimension: Dimension, fieldId: string, passed: boolean) => void;

export interface CheckResult {
  findings: Finding[];
  ready: boolean;
  /** The ids of the fields that keep the record from being Ready. */
  blockers: string[];
  /** The earliest reference date that can turn stale. */
  oldestDate: string | null;
}
