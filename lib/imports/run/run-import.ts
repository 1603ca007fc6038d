import { type Audit, Auditor, addToGroups, type FindingGroup } from '@/lib/check/auditor';
import type { CheckResult } from '@/lib/check/types';
import type { ImportPlan, ImportSettings } from '@/lib/map/plan';
import { Refusal } from '@/lib/read/refusal';
import { type Contribution, type Entry, filledIds, rowsIn, type Source } from '@/lib/record/contribution';
import type { Change } from '@/lib/record/draft';
import type { Finding } from '@/lib/record/finding';
import { contribute, emptyShareClass, inForce, shareClassAsOf } from '@/lib/record/fold';
import { type ImportCounts, noCounts } from '@/lib/record/import-counts';
import type { ShareClass } from '@/lib/record/types';
import { forLater, readAhead } from '@/lib/runtime/batches';
import { todayUtc } from '@/lib/standards/calendar';
import type { StandardId } from '@/lib/standards/types';
import { dictionaryOf } from '@/lib/store/packing';
import {
  byIsin,
  type History,
  type Page,
  pagesOf,
  type RecordStore,
  type ShareClassUpdate,
} from '@/lib/store/record-store';
import { fullUpdateOf, updateOf } from '@/lib/store/updates';
import { areAnswers, isAnswered, unknownToFirm } from './answers';
import { applyNoting } from './effects';
import type { FileProfile } from './file-profile';
import { type IsinBatch, type IsinRows, isinBatchesOf } from './isin-batches';

export interface ImportOutcome {
  isins: string[];
  counts: ImportCounts;
  rejected: FindingGroup[];
  audit: Audit;
  /** What its contributions are packed with, unless they are few. */
  dictionary?: string;
}

export interface ImportRun {
  fileProfile: FileProfile;
  plan: ImportPlan;
  settings: ImportSettings;
  source: Source;
  /** It runs again, in its place among the firm's contributions. A new one comes last. */
  isAgain?: boolean;
  /** ISINs that a user has removed. A row that says nothing about one does not bring it back. */
  removed?: string[];
  /** ISINs of the firm's universe. A request sheet may answer for them although nothing else has arrived. */
  expected?: string[];
  onRows?: (rows: number) => void;
}

/** A share class as it was before the import. One that runs again is folded from its history. */
type Before = ShareClass | History;

/** With fewer rows, a dictionary takes more room than it saves. */
const FEWEST_PACKED = 5;

function applyCounting(shareClass: ShareClass, entry: Entry, counts: ImportCounts): Change[] | null {
  const { changes, isOlder } = applyNoting(shareClass, entry);
  if (!changes && !entry.contribution.aside) counts.added++;
  if (isOlder) counts.older++;
  for (const { before, after } of changes ?? []) {
    if (before === '') counts.valuesFilled = (counts.valuesFilled ?? 0) + 1;
    else counts[after === '' ? 'valuesCleared' : 'valuesChanged']++;
  }
  return changes;
}

const saysSomething = (contributions: Contribution[]): boolean =>
  contributions.flatMap(rowsIn).some((row) => filledIds(row).length > 0);

/** Reads the file a second time, folds what it says into the firm's records, checks them and saves them. */
export async function runImport(
  store: RecordStore,
  { fileProfile, plan, settings, source, isAgain, removed, expected, onRows }: ImportRun,
): Promise<ImportOutcome> {
  const today = todayUtc();
  const auditor = new Auditor(today);
  const rejected = new Map<string, FindingGroup>();
  const isins: string[] = [];
  const counts = noCounts(fileProfile.rows);

  const reject = (rejections: Finding[]): void => {
    for (const rejection of rejections) addToGroups(rejected, rejection, null);
    counts.rejectedRows += rejections.length;
  };

  const [wereRemoved, areExpected] = [new Set(removed), new Set(expected)];
  const isWanted = (isin: string, rows: Contribution[], isKnown: boolean): boolean =>
    areAnswers(rows)
      ? (isKnown || areExpected.has(isin)) && isAnswered(rows)
      : isKnown || !wereRemoved.has(isin) || saysSomething(rows);

  const settle = (isin: string, contributions: Contribution[], before?: Before): ShareClassUpdate => {
    const own: Entry[] = contributions.map((contribution) => ({ contribution, source }));
    const others = before && 'entries' in before ? before.entries : [];
    const history = [...others, ...own].sort((a, b) => a.source.position - b.source.position);
    const folded = before && 'records' in before ? before : emptyShareClass(isin, before?.closedFrom);
    const applied: ShareClassUpdate['contributions'] = [];
    for (const entry of inForce(history)) {
      if (!own.includes(entry)) contribute(folded, entry);
      else applied.push({ contribution: entry.contribution, changes: applyCounting(folded, entry, counts) });
    }
    const shareClass = shareClassAsOf(folded, today);
    const results: Partial<Record<StandardId, CheckResult>> = {};
    for (const contribution of contributions) results[contribution.standard] = auditor.add(shareClass, contribution);
    isins.push(isin);
    return isAgain ? fullUpdateOf(shareClass, applied) : updateOf(shareClass, applied, results);
  };

  let skipped = 0;
  /** One ISIN at a time, from its cells to its update, so that what that takes is soon garbage. */
  function* settleAll(isinRows: IsinRows[], befores: Map<string, Before>): Generator<ShareClassUpdate> {
    for (const { isin, contributions } of isinRows) {
      const [rows, before] = [contributions(), befores.get(isin)];
      const unknown = before || areExpected.has(isin) ? [] : unknownToFirm(plan, rows);
      if (isWanted(isin, rows, before !== undefined)) yield settle(isin, rows, before);
      else if (unknown.length > 0) reject(unknown);
      else skipped++;
    }
  }

  const load = (some: string[]): Promise<Page<Before>> =>
    isAgain ? store.historyPage(some) : store.shareClassPage(some);
  const isinsOf = ({ isinRows }: IsinBatch): string[] => isinRows.map(({ isin }) => isin);
  // No two batches share an ISIN, so the database can load the next and store the last while one is being worked on.
  const batches = readAhead(isinBatchesOf(fileProfile, plan, settings), (batch) => load(isinsOf(batch)));
  let dictionary: string | undefined;
  let update: Promise<void> = Promise.resolve();
  for await (const [batch, firstPage] of batches) {
    reject(batch.rejections);
    for await (const page of pagesOf(isinsOf(batch), load, firstPage)) {
      const [isinRows, befores] = [batch.isinRows.splice(0, page.isins.length), byIsin(page.items)];
      if (isinRows[0] && fileProfile.rows >= FEWEST_PACKED) dictionary ??= dictionaryOf(isinRows[0].contributions());
      const previous = update;
      update = forLater(store.save(settleAll(isinRows, befores), dictionary));
      await previous;
    }
    onRows?.(batch.rowsRead);
  }
  await update;

  const groups = [...rejected.values()];
  if (isins.length + skipped === 0 && !settings.removed) {
    const cause = groups.every(({ rule }) => rule === 'row.isin') ? ', as none has a valid ISIN' : '';
    throw new Refusal('no_rows', `No row could be saved${cause}. ${groups[0]?.message ?? ''}`.trim());
  }
  return {
    isins,
    counts: { ...counts, isins: isins.length },
    rejected: groups,
    audit: auditor.finish(groups),
    dictionary,
  };
}
