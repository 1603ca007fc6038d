import { and, desc, eq, isNotNull } from 'drizzle-orm';
import { type Database, readFirm } from '@/db/database';
import { imports } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { SenderSuggestion } from '@/lib/contract/endpoints/senders';
import { findImport, type ImportRow, withIsins } from '@/lib/imports/stored-import';
import { isSameLayout } from '@/lib/map/choices';
import { columnsOf } from '@/lib/map/plan';
import { universeRows } from '@/lib/store/universe';

const IMPORTS_SEARCHED = 500;

/** The senders of files with these columns. Everyone uses a standard's columns, so those count only with an ISIN in common. */
async function byLayout(tx: Database, row: ImportRow, isins: string[]): Promise<string[]> {
  const { id, firmId, sender, layout } = imports;
  const named = await tx
    .select({ id, firmId, sender, layout })
    .from(imports)
    .where(
      and(eq(firmId, row.firmId), isNotNull(sender), eq(imports.status, 'applied'), eq(imports.standard, row.standard)),
    )
    .orderBy(desc(imports.position))
    .limit(IMPORTS_SEARCHED);
  const latest = new Map<string | null, (typeof named)[number]>();
  for (const other of named)
    if (!latest.has(other.sender) && isSameLayout(other.layout, row.layout)) latest.set(other.sender, other);

  const isOwnLayout = latest.size === 1 && !columnsOf(row.plan).some(({ mapping }) => mapping.official);
  const own = new Set(isins);
  const senders: string[] = [];
  for (const other of latest.values()) {
    if (isOwnLayout || (await withIsins(tx, other)).isins.some((isin) => own.has(isin)))
      senders.push(other.sender ?? '');
  }
  return senders;
}

/** The one sender that a file's columns point to, else the one who owes all of its ISINs that are in the universe. */
export function likelySender({ firmId }: Actor, id: string): Promise<SenderSuggestion> {
  return readFirm(firmId, async (tx) => {
    const row = await findImport(tx, firmId, id);
    if (row.sender || row.status !== 'applied') return { suggestion: null };
    const { isins } = await withIsins(tx, row);
    const owing = [...new Set((await universeRows(tx, firmId, isins)).flatMap(({ sender }) => sender ?? []))];
    const known = (row.plan.document ?? 'table') === 'table' ? await byLayout(tx, row, isins) : [];
    if (known[0] && known.length === 1) return { suggestion: { sender: known[0], by: 'layout' } };
    return { suggestion: owing[0] && owing.length === 1 ? { sender: owing[0], by: 'universe' } : null };
  });
}
