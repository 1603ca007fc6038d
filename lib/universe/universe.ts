import { and, asc, eq, sql } from 'drizzle-orm';
import { changeFirm, type Database, inFirm, readFirm } from '@/db/database';
import { funds } from '@/db/schema/hub';
import { universe, universeState } from '@/db/schema/universe';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { AnswerOf } from '@/lib/contract/endpoint';
import type { putUniverse, UniversePage, UniverseQuery, UniverseRow } from '@/lib/contract/endpoints/universe';
import { HubError } from '@/lib/contract/error';
import { isinFault } from '@/lib/imports/run/row-reader';
import { isIsin } from '@/lib/standards/identifiers';
import { byIsin } from '@/lib/store/record-store';
import { addSenders, senderSpelling } from '@/lib/store/senders';
import { amongIsins } from '@/lib/store/sql';
import { universeRows, universeStateOf } from '@/lib/store/universe';
import { compareUniverses, isSameRow, withSpelling } from './compare';

const FAULTS_NAMED = 5;

export const hasUniverse = async ({ firmId }: Actor): Promise<boolean> =>
  (await inFirm(firmId, (tx) => universeStateOf(tx, firmId))).size > 0;

export function listUniverse({ firmId }: Actor, { search, limit, offset }: UniverseQuery): Promise<UniversePage> {
  const { isin, reference, sender } = universe;
  const text = sql`lower(concat_ws(chr(10), ${isin} collate "default", ${reference}, ${sender}))`;
  const isWanted = and(eq(universe.firmId, firmId), search ? sql`strpos(${text}, lower(${search})) > 0` : undefined);
  return readFirm(firmId, async (tx) => {
    const page = await tx
      .select({ isin, reference, sender })
      .from(universe)
      .where(isWanted)
      .orderBy(asc(isin))
      .limit(limit)
      .offset(offset);
    const isOnPage = amongIsins(funds.isin, [...byIsin(page).keys()]);
    const held = byIsin(
      await tx
        .select({ isin: funds.isin, name: funds.name })
        .from(funds)
        .where(and(eq(funds.firmId, firmId), isOnPage)),
    );
    return {
      rows: page.map((row) => ({ ...row, fund_name: held.get(row.isin)?.name ?? null, has_data: held.has(row.isin) })),
      total: await tx.$count(universe, isWanted),
    };
  });
}

async function save(tx: Database, firmId: string, rows: UniverseRow[], dropped: string[]): Promise<void> {
  const isOwn = eq(universe.firmId, firmId);
  await addSenders(
    tx,
    firmId,
    rows.map(({ sender }) => sender),
  );
  await tx.delete(universe).where(and(isOwn, amongIsins(universe.isin, dropped)));
  await tx.execute(sql`insert into universe (firm_id, isin, reference, sender)
    select ${firmId}, r.* from json_to_recordset(${JSON.stringify(rows)}::text::json) as r(isin text, reference text, sender text)
    on conflict (firm_id, isin) do update set reference = excluded.reference, sender = excluded.sender`);
  const size = await tx.$count(universe, isOwn);
  await tx
    .insert(universeState)
    .values({ firmId, size })
    .onConflictDoUpdate({ target: universeState.firmId, set: { size, revision: sql`${universeState.revision} + 1` } });
}

function mustBeSound(rows: UniverseRow[]): void {
  const last = byIsin(rows);
  const faults = rows.flatMap((row, index) => {
    if (!isIsin(row.isin)) return `Row ${index + 1}: ${isinFault(row.isin)}.`;
    return isSameRow(row, last.get(row.isin))
      ? []
      : `Row ${index + 1}: ${row.isin} is listed again with another reference or sender.`;
  });
  const more = faults.length > FAULTS_NAMED ? ` There are ${faults.length - FAULTS_NAMED} more.` : '';
  if (faults.length > 0)
    throw new HubError(422, `Nothing was saved. ${faults.slice(0, FAULTS_NAMED).join(' ')}${more}`);
}

export function replaceUniverse(actor: Actor, given: UniverseRow[]): Promise<AnswerOf<typeof putUniverse>> {
  const { firmId } = actor;
  return changeFirm(firmId, async (tx) => {
    const spelt = withSpelling(given, await senderSpelling(tx, firmId));
    mustBeSound(spelt);
    const rows = [...byIsin(spelt).values()];
    const { added, changed, dropped } = compareUniverses(await universeRows(tx, firmId), rows);
    const touched = new Set([...added, ...changed]);
    await save(
      tx,
      firmId,
      rows.filter(({ isin }) => touched.has(isin)),
      dropped,
    );
    const counts = { total: rows.length, added: added.length, changed: changed.length, dropped: dropped.length };
    await logActivity(tx, actor, 'universe.replace', counts);
    return counts;
  });
}

export function putInUniverse(actor: Actor, row: UniverseRow, isNew = false): Promise<void> {
  const { firmId } = actor;
  if (!isIsin(row.isin)) throw new HubError(422, `Not saved: ${isinFault(row.isin)}.`);
  return changeFirm(firmId, async (tx) => {
    if (isNew && (await universeRows(tx, firmId, [row.isin])).length > 0) {
      throw new HubError(409, `${row.isin} is already in the universe.`);
    }
    await save(tx, firmId, withSpelling([row], await senderSpelling(tx, firmId)), []);
    await logActivity(tx, actor, 'universe.put', { isin: row.isin });
  });
}

export function dropFromUniverse(actor: Actor, isin: string): Promise<void> {
  const { firmId } = actor;
  return changeFirm(firmId, async (tx) => {
    const isListed = isIsin(isin) && (await universeRows(tx, firmId, [isin])).length > 0;
    if (!isListed) throw new HubError(404, 'This ISIN is not in the universe.');
    await save(tx, firmId, [], [isin]);
    await logActivity(tx, actor, 'universe.drop', { isin });
  });
}
