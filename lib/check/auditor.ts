import { type Contribution, contentOf, rowsIn } from '@/lib/record/contribution';
import { type Finding, SEVERITIES } from '@/lib/record/finding';
import type { ShareClass } from '@/lib/record/types';
import { fieldOf } from '@/lib/standards/fields';
import { perStandard, STANDARDS } from '@/lib/standards/standards';
import type { FieldName, StandardId } from '@/lib/standards/types';
import { versionOf } from '@/lib/standards/versions';
import { checkRecord } from './check-record';
import { isDealtWith } from './disagreement';
import { addTo, emptyTally, scoresOf } from './scores';
import type { CheckResult, Measure, Scores, Tally } from './types';
import { FundComparer } from './within-fund';

const EXAMPLES = 10;

/** The findings of one rule on one field. `message` is the first one's. */
export interface FindingGroup extends Finding {
  count: number;
  isins: string[];
  /** The first few messages, with the ISIN where the row has one. */
  examples: { isin: string | null; message: string }[];
}

/** An import's quality. Its size depends on the number of rules and fields, not of rows. */
export interface Audit {
  groups: FindingGroup[];
  scores: Scores;
  fields: { field: FieldName; scores: Scores }[];
  /** The import's ISINs that are Ready in its own standard. */
  ready: number;
}

/**
 * The findings on a record that concern an import. A file of the record's own standard gets all of them. A PDF, or a
 * file with a few columns of this standard, gets only those on the fields that it supplied.
 */
export function judge(
  shareClass: ShareClass,
  contribution: Contribution,
  today: string,
  measure: Measure,
  version?: string,
): CheckResult {
  const { standard, aside, kind } = contribution;
  const concerns = (id: string): boolean =>
    rowsIn(contribution).some(
      (row) => contentOf(row, id) !== '' || contentOf(row, fieldOf(standard, id).baseId) !== '',
    );
  const isPartial = aside || kind === 'document';
  const record = shareClass.records[standard];
  if (!record) return { findings: contribution.findings, ready: false, blockers: [], oldestDate: null };

  const partly: Measure = (dimension, id, passed) => concerns(id) && measure(dimension, id, passed);
  const result = checkRecord(shareClass, standard, today, isPartial ? partly : measure, version);
  const ofRecord = isPartial ? result.findings.filter(({ fieldId }) => concerns(fieldId)) : result.findings;
  const ofFile = contribution.findings.filter((found) => !isDealtWith(found, record));
  return { ...result, findings: [...ofFile, ...ofRecord] };
}

export function addToGroups(groups: Map<string, FindingGroup>, found: Finding, isin: string | null): void {
  const key = `${found.rule} ${found.standard} ${found.fieldId}`;
  const group = groups.get(key) ?? { ...found, rows: undefined, count: 0, isins: [], examples: [] };
  groups.set(key, group);
  if (group.count++ >= EXAMPLES) return;
  if (isin) group.isins.push(isin);
  group.examples.push({ isin, message: found.message });
}

function tallyOf(tallies: Map<string, Tally>, id: string): Tally {
  const known = tallies.get(id);
  if (known) return known;
  const tally = emptyTally();
  tallies.set(id, tally);
  return tally;
}

/** Adds up an import's findings and scores, one ISIN at a time. */
export class Auditor {
  private readonly groups = new Map<string, FindingGroup>();
  private readonly tallies = perStandard(() => new Map<string, Tally>());
  private readonly funds = new FundComparer();
  private ready = 0;

  /** Given a version of the import's standard, the fields that it lacks are neither reported nor scored. */
  constructor(
    private readonly today: string,
    private readonly version?: string,
  ) {}

  add(shareClass: ShareClass, contribution: Contribution): CheckResult {
    const tallies = this.tallies[contribution.standard];
    const version = contribution.aside ? undefined : this.version;
    const lacks = version === undefined ? undefined : versionOf(contribution.standard, version).lacks;
    const measure: Measure = (dimension, id, passed) =>
      lacks?.has(id) || addTo(tallyOf(tallies, id), dimension, passed);
    const result = judge(shareClass, contribution, this.today, measure, version);
    const record = shareClass.records[contribution.standard];
    const withinFund = record ? this.funds.compare(record) : [];
    for (const found of [...result.findings, ...withinFund])
      if (!lacks?.has(found.fieldId)) addToGroups(this.groups, found, shareClass.isin);
    if (contribution.aside) return result;
    // Count the ISIN as a valid cell: records do not store it as one, and `finish` counts the invalid ones.
    measure('accuracy', STANDARDS[contribution.standard].roles.isin, true);
    if (result.ready) this.ready++;
    return result;
  }

  /** Each row that was not saved counts as one invalid cell. */
  finish(rejected: FindingGroup[]): Audit {
    for (const { standard, fieldId, count } of rejected)
      tallyOf(this.tallies[standard], fieldId).accuracy.total += count;
    const whole = emptyTally();
    const fields = Object.entries(this.tallies).flatMap(([standard, tallies]) =>
      [...tallies].map(([id, tally]) => {
        for (const [dimension, { passed, total }] of Object.entries(tally)) {
          whole[dimension as keyof Tally].passed += passed;
          whole[dimension as keyof Tally].total += total;
        }
        return { field: { standard: standard as StandardId, id }, scores: scoresOf(tally) };
      }),
    );
    const groups = [...rejected, ...this.groups.values()].sort(
      (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || b.count - a.count,
    );
    return { groups, scores: scoresOf(whole), fields, ready: this.ready };
  }
}
