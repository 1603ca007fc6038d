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
  /** Where rows of one file disagree: the name of their period or listing, and their values, the kept one first. */
  rows?: { scope: string; sides: { value: string; place: string }[] };
}
