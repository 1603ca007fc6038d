import type { Finding } from '@/lib/record/finding';
import type { StandardId } from '@/lib/standards/types';
import { finding, type RuleId, severityOf } from './rules';
import type { Dimension, Measure } from './types';

/** Collects what the checks of one record find and measure. A rule reports a field once. */
export class Audit {
  readonly findings: Finding[] = [];
  private readonly reported = new Set<string>();

  constructor(
    readonly standard: StandardId,
    readonly today: string,
    readonly measure: Measure,
  ) {}

  report(rule: RuleId, id: string, message: string): void {
    const key = `${rule} ${id}`;
    if (this.reported.has(key)) return;
    this.reported.add(key);
    this.findings.push(finding(rule, { standard: this.standard, id }, message));
  }

  /** Records the outcome of one check, which passed unless it has a fault to report. */
  judge(dimension: Dimension, rule: RuleId, id: string, fault: string | undefined): void {
    // A finding of severity `info` does not lower the consistency score.
    if (dimension !== 'consistency' || severityOf(rule) !== 'info') this.measure(dimension, id, !fault);
    if (fault) this.report(rule, id, fault);
  }
}
