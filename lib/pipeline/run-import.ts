import { checkChange } from '@/lib/check/across-uploads';
import { finding } from '@/lib/check/rules';
import type { Finding, Verdict } from '@/lib/check/types';
import { Refusal } from '@/lib/read/refusal';
import type { Change, Step } from '@/lib/record/apply';
import type { Contribution } from '@/lib/record/contribution';
import { contribute, emptyShareClass } from '@/lib/record/fold';
import { referenceDateOf } from '@/lib/record/rows';
import type { ShareClass } from '@/lib/record/types';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import { type Audit, Auditor, addToGroups, type FindingGroup } from './auditor';
import { type ImportCounts, noCounts } from './counts';
import { type Delivery, deliveriesOf } from './deliveries';
import { byIsin, type Ledger, type Posting, readAhead } from './ledger';
import type { ImportPlan, ImportSettings } from './plan';
import { fullPostingOf, postingOf, todayUtc } from './standing';
import type { Survey } from './survey';

export interface ImportOutcome {
  isins: string[];
  counts: ImportCounts;
  rejected: FindingGroup[];
  audit: Audit;
}

export interface ImportRun {
  survey: Survey;
  plan: ImportPlan;
  settings: ImportSettings;
  /** For an import that runs again, its place among the firm's contributions. A new one comes last. */
  position?: number;
  onRows?: (rows: number) => void;
}

/** A share class as it was before the import, and the contributions that follow it. */
interface Before {
  shareClass: ShareClass;
  later: Contribution[];
}

async function loadBefore(ledger: Ledger, deliveries: Delivery[], position?: number): Promise<Map<string, Before>> {
  const isins = deliveries.map(({ isin }) => isin);
  if (position === undefined) {
    const shareClasses = byIsin(await ledger.shareClasses(isins));
    return new Map([...shareClasses].map(([isin, shareClass]) => [isin, { shareClass, later: [] }]));
  }
  const befores = new Map<string, Before>();
  for (const { isin, closedFrom, entries } of await ledger.histories(isins)) {
    const before: Before = { shareClass: emptyShareClass(isin, closedFrom), later: [] };
    for (const entry of entries) {
      if (entry.position < position) contribute(before.shareClass, entry.contribution);
      else before.later.push(entry.contribution);
    }
    befores.set(isin, before);
  }
  return befores;
}

function findingsOn({ said, changes, olderThan }: Step): Finding[] {
  const { standard } = said;
  const jumps = changes.flatMap(({ id, before, after }) =>
    before && id in said.values ? (checkChange(fieldOf(standard, id), before, after) ?? []) : [],
  );
  const date = referenceDateOf(said);
  const id = STANDARDS[standard].roles.referenceDates.find((dateId) => said.values[dateId] === date);
  if (!olderThan || !id) return jumps;
  const effect = said.kind === 'document' ? 'It only filled gaps' : 'It is kept in the history, but was not applied';
  return [
    ...jumps,
    finding('upload.older', { standard, id }, `This is dated ${date}, and the stored data ${olderThan}. ${effect}.`),
  ];
}

function applyCounting(shareClass: ShareClass, contribution: Contribution, counts: ImportCounts): Change[] | null {
  const { standard, aside, kind } = contribution;
  const isNew = !shareClass.records[standard];
  const step = contribute(shareClass, contribution);
  if (isNew) {
    if (!aside) counts.added++;
    return null;
  }
  contribution.findings.push(...findingsOn(step));
  if (step.olderThan && kind === 'row') counts.older++;
  const changes = step.changes.filter(({ id }) => id !== STANDARDS[standard].roles.generatedAt);
  for (const { after } of changes) counts[after === '' ? 'valuesCleared' : 'valuesChanged']++;
  return changes;
}

/** Reads the file a second time, folds what it says into the firm's records, checks them and posts them. */
export async function runImport(
  ledger: Ledger,
  { survey, plan, settings, position, onRows }: ImportRun,
): Promise<ImportOutcome> {
  const auditor = new Auditor(todayUtc());
  const rejected = new Map<string, FindingGroup>();
  const isins: string[] = [];
  const counts = noCounts(survey.rows);

  const settle = ({ isin, contributions }: Delivery, before?: Before): Posting => {
    const shareClass = before?.shareClass ?? emptyShareClass(isin);
    const applied = contributions.map((contribution) => ({
      contribution,
      changes: applyCounting(shareClass, contribution, counts),
    }));
    for (const contribution of before?.later ?? []) contribute(shareClass, contribution);
    const verdicts: Partial<Record<StandardId, Verdict>> = {};
    for (const contribution of contributions) verdicts[contribution.standard] = auditor.add(shareClass, contribution);
    isins.push(isin);
    return position === undefined ? postingOf(shareClass, applied, verdicts) : fullPostingOf(shareClass, applied);
  };

  // No two batches share an ISIN, so the database can load the next and store the last while one is being worked on.
  const batches = readAhead(deliveriesOf(survey, plan, settings), ({ deliveries }) =>
    loadBefore(ledger, deliveries, position),
  );
  let posting: Promise<void> = Promise.resolve();
  for await (const [{ deliveries, rejections, rowsRead }, befores] of batches) {
    for (const rejection of rejections) addToGroups(rejected, rejection, null);
    counts.rejectedRows += rejections.length;
    const previous = posting;
    posting = ledger.post(deliveries.map((delivery) => settle(delivery, befores.get(delivery.isin))));
    posting.catch(() => {}); // It is awaited later; until then a failure must not count as unhandled.
    await previous;
    onRows?.(rowsRead);
  }
  await posting;

  const groups = [...rejected.values()];
  if (isins.length === 0 && !settings.removed) {
    const cause = groups.every(({ rule }) => rule === 'row.isin') ? ', as none has a valid ISIN' : '';
    throw new Refusal('no_rows', `No row could be saved${cause}. ${groups[0]?.message ?? ''}`.trim());
  }
  return { isins, counts: { ...counts, isins: isins.length }, rejected: groups, audit: auditor.finish(groups) };
}
