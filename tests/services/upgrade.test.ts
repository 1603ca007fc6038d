import { readFileSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { beforeAll, expect, it } from 'vitest';
import { migrateData } from '@/db/data-migrations';
import { database, inFirm, migrateDataWith } from '@/db/database';
import { openEmbedded } from '@/db/embedded/open';
import { openServer } from '@/db/server';
import { conversionsOf } from '@/lib/check/entry-cost';
import { getAudit } from '@/lib/contract/endpoints/audit';
import { listConflicts, listScopeChanges, settleConflicts } from '@/lib/contract/endpoints/conflicts';
import { getHistory } from '@/lib/contract/endpoints/funds';
import { undoImport } from '@/lib/contract/endpoints/imports';
import { listSenders } from '@/lib/contract/endpoints/senders';
import { fold, shareClassAsOf } from '@/lib/record/fold';
import { selectRecords } from '@/lib/record/select';
import { shippedPath } from '@/lib/runtime/paths';
import { todayUtc } from '@/lib/standards/calendar';
import { recordStoreOf } from '@/lib/store/database-store';
import { DATA_MIGRATIONS } from '@/lib/wiring/data-migrations';
import { useDatabase } from '../support/database';
import { newUser } from '../support/firms';
import type { Storage } from '../support/scratch';
import { A, B, C, type HubFirm, hubFirm } from './firm';
import { ACCEPTED, HELD, kidsOfRelease, UNREADABLE } from './kids-of-0.1.0';

/**
 * The tables as 0.1.0 left them, as JSON. A: two periods, an edit, two listings, and a list's SRI over the EMT's.
 * B: a restatement of the year before the latest. C: costs from 2099.
 */
const STORED = JSON.parse(readFileSync(new URL('stored-by-0.1.0.txt', import.meta.url), 'utf8'));
const firmId = STORED.firms[0].id;

const KIDS = await kidsOfRelease(STORED);

let firm: HubFirm;

async function storeAsRelease(storage: Storage) {
  const { db, close } = storage.env.DATABASE_URL ? openServer(storage.env.DATABASE_URL) : await openEmbedded();
  await db.execute(sql`create table migrations (written_at bigint primary key, hash text not null)`);
  for (const migration of readMigrationFiles({ migrationsFolder: shippedPath('db', 'migrations') }).slice(0, 3)) {
    for (const statement of migration.sql) await db.execute(sql.raw(statement));
    await db.execute(sql`insert into migrations values (${migration.folderMillis}, ${migration.hash})`);
  }
  for (const [table, rows] of [STORED, KIDS].flatMap((tables) => Object.entries<object[]>(tables))) {
    const [name, columns] = [sql.identifier(table), sql.join(Object.keys(rows[0]).map(sql.identifier), sql`, `)];
    await db.execute(sql`insert into ${name} (${columns})
      select ${columns} from json_populate_recordset(null::${name}, ${JSON.stringify(rows)}::text::json)`);
  }
  await db.execute(sql`select setval('positions', (select max(position) from contributions))`);
  await close();
}

migrateDataWith(DATA_MIGRATIONS);
useDatabase(storeAsRelease);

beforeAll(async () => {
  firm = await hubFirm(await newUser(firmId, 'firm_admin'));
});

const shareClasses = (...isins: string[]) => inFirm(firmId, (tx) => recordStoreOf(tx, firmId).shareClasses(isins));

async function values(isin: string, standard, choice = {}) {
  const [shareClass] = await shareClasses(isin);
  return selectRecords(shareClass, standard, { asOf: todayUtc(), ...choice }).map((record) => record.values);
}

it('keeps every present value, with its period and its listing', async () => {
  for (const { isin, standard, record } of STORED.records) {
    const period = record.values['08100']?.slice(0, 4);
    expect(await values(isin, standard, { period, listings: 'all' })).toContainEqual(record.values);
  }
});

it('gives each sender that the imports name a record', async () => {
  expect((await firm.call(listSenders)).rows).toMatchObject([{ sender: 'Administrator', contacts: [], rank: null }]);
});

it('stores what a replay of the history gives, and does nothing when it runs again', async () => {
  await migrateData(await database(), DATA_MIGRATIONS);
  const histories = await inFirm(firmId, (tx) => recordStoreOf(tx, firmId).histories([A, B, C]));
  const replayed = histories.map(({ isin, entries }) => shareClassAsOf(fold(isin, entries, null), todayUtc()));
  expect(replayed).toEqual(await shareClasses(A, B, C));
  expect(histories.flatMap(({ entries }) => entries)).toHaveLength(STORED.contributions.length + 3);
});

it('raises a conflict wherever the new rules would have decided otherwise', async () => {
  const { rows } = await firm.call(listConflicts);
  expect(
    rows.map(({ isin, field, kept, offered }) => [isin, field.code.split('_')[0], kept.value, offered.value]),
  ).toEqual([
    [C, '07100', '0.008', '0.012'],
    [C, '07160', '2099-01-01', '2026-06-30'],
    [A, '04010', '6', '4'],
    [A, 'OFST060000', 'LRCH LN', null],
  ]);
  expect(rows[2]).toMatchObject({
    kept: { source: 'risk.csv' },
    offered: { source: 'Administrator', date: '2026-09-30' },
  });
});

it('brings back earlier periods and listings, and lists the exports that this changes', async () => {
  expect(await values(A, 'emt', { period: 2024 })).toMatchObject([{ '08030': '0.014' }]);
  expect((await firm.call(listScopeChanges)).rows).toEqual([
    { isin: B, data_type: 'emt_data', before: '2024-12-31', after: '2025-12-31' },
    { isin: A, data_type: 'static_data', before: 'XETR EUR', after: 'XLON GBP' },
  ]);
});

it('lets a kept value go with its import, and be settled', async () => {
  const history = await firm.call(getHistory, {
    params: { isin: A },
    query: { data_type: 'emt_data', field: '04010' },
  });
  expect(history.entries[0]).toMatchObject({ who: 'Upgrade', value: '6', current: true });
  await firm.onImport(undoImport, STORED.imports.find(({ filename }) => filename === 'risk.csv').id);
  expect(await values(A, 'emt')).toMatchObject([{ '04010': '4', '01000': '2026-09-30' }]);

  await firm.call(settleConflicts, { body: { take: 'offered', isin: C } });
  expect(await values(C, 'emt')).toMatchObject([{ '07100': '0.012', '07160': '2026-06-30' }]);
  expect(await values(C, 'emt', { asOf: '2099-01-01' })).toMatchObject([{ '07100': '0.008', '07160': '2099-01-01' }]);
});

it('keeps a KID’s held scenario as printed, and gives an accepted one a finding', async () => {
  const its = await hubFirm(await newUser(KIDS.firms[0].id, 'firm_admin'));
  const [held, accepted] = await Promise.all(KIDS.imports.map(({ id }) => its.onImport(getAudit, id)));
  const rulesOf = ({ validation_results }) =>
    validation_results.validation_errors.filter(({ code }) => code.startsWith('02060')).map(({ rule }) => rule);
  expect([held.questions, rulesOf(held)]).toEqual([[], ['required.missing']]);
  expect(rulesOf(accepted)).toEqual(['document.as_printed']);

  const { id } = KIDS.firms[0];
  const [first, second] = await inFirm(id, (tx) => recordStoreOf(tx, id).shareClasses([HELD, ACCEPTED]));
  expect([first.records.ept?.values, first.records.ept?.flagged]).toEqual([{ '01090': '4' }, {}]);
  expect(first.records.ept?.printed['02060']).toMatchObject({ value: '0.057', afterEntryCost: {} });
  expect(second.records.ept?.values['02060']).toBe('0.057');
});

it('offers to convert such scenarios at once, if their KID can be read', async () => {
  const { id } = KIDS.firms[0];
  const found = await inFirm(id, (tx) => recordStoreOf(tx, id).shareClasses([HELD, ACCEPTED, UNREADABLE]));
  const offers = found.map(({ records }) => conversionsOf(records.ept).map(({ value }) => value));
  expect(offers).toEqual([['0.0635'], ['0.0635'], []]);
});
