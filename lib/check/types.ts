import type { StandardId } from '@/lib/standards/types';

export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface Finding {
  /** A stable id from the table of rules, which also has the suggestion. */
  rule: string;
  severity: Severity;
  standard: StandardId;
  /** The id under which the record keeps the cell, qualifier included. */
  fieldId: string;
  /** What is wrong with this share class, with the values concerned. */
  message: string;
}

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

/** Told of each single measurement, so that a caller can add them up by row, field or import. */
export type Measure = (dimension: Dimension, fieldId: string, passed: boolean) => void;

export interface Verdict {
  findings: Finding[];
  ready: boolean;
  /** The ids of the fields that keep the record from being Ready. */
  blockers: string[];
  /** The earliest reference date that can turn stale. */
  oldestDate: string | null;
}
