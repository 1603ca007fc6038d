import type { Finding } from '@/lib/record/finding';
import type { ShareClass } from '@/lib/record/types';
import type { StandardId } from '@/lib/standards/types';
import { type Disagreement, isSettled } from './disagreement';
import { finding, type RuleId, severityOf } from './rules';
import type { Dimension, Measure } from './types';

/** Collects what the checks of one record find and measure. A rule reports a field once. */
export class Audit {
  readonly findings: Finding[] = [];
  readonly disagreements: Disagreement[] = [];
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

  /** Records a comparison of two sources. One that a user has settled passes. */
  weigh(
    shareClass: ShareClass,
    rule: RuleId,
    id: string,
    fault?: Pick<Disagreement, 'sides' | 'isExact'> & { message: string },
  ): void {
    const open = fault && !isSettled(shareClass, fault.sides) ? fault : undefined;
    this.judge('consistency', rule, id, open?.message);
    if (!open) return;
    const { message, ...between } = open;
    this.disagreements.push({ ...between, finding: finding(rule, { standard: this.standard, id }, message) });
  }
}
