import { Auditor } from '@/lib/check/auditor';
import type { Source } from '@/lib/read/source';
import type { Finding } from '@/lib/record/finding';
import { findingView } from '@/lib/share-classes/views/findings';
import { todayUtc } from '@/lib/standards/calendar';
import type { RecordStore } from '@/lib/store/record-store';
import { contributedBy, type StoredImport } from './contributed';
import { type ImportOnFile, reviewRows } from './rows';

const LINES_AT_ONCE = 1000;

type Found = [isin: string | null, finding: Finding];

async function* findingsOf(
  store: RecordStore,
  stored: StoredImport & ImportOnFile,
  source?: Source,
): AsyncGenerator<Found> {
  for await (const { isin, findings } of source ? reviewRows(store, source, stored) : [])
    if (isin === null) yield* findings.map((found): Found => [null, found]);

  const auditor = new Auditor(todayUtc());
  for await (const { shareClass, contribution } of contributedBy(store, stored))
    yield* auditor.add(shareClass, contribution).findings.map((found): Found => [shareClass.isin, found]);
}

/**
 * Writes every finding of an import's audit as the items of a JSON array, one a line.
 * `source` is its file, which is needed only if it has rows that were not saved.
 */
export async function writeFindings(
  store: RecordStore,
  stored: StoredImport & ImportOnFile,
  source: Source | undefined,
  write: (bytes: Uint8Array) => Promise<void>,
): Promise<void> {
  let lines: string[] = [];
  let separator = '';
  for await (const [isin, found] of findingsOf(store, stored, source)) {
    lines.push(`${separator}\n    ${JSON.stringify({ isin, ...findingView(found) })}`);
    separator = ',';
    if (lines.length < LINES_AT_ONCE) continue;
    await write(Buffer.from(lines.join('')));
    lines = [];
  }
  await write(Buffer.from(lines.join('')));
}
