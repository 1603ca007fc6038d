import { gunzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { database, selectRows } from '@/db/database';
import { uploadResults } from '@/db/schema/jobs';
import { getAudit, rerunImport } from '@/lib/contract/endpoints/audit';
import { eraseImport, undoImport } from '@/lib/contract/endpoints/imports';
import { updateMapping } from '@/lib/contract/endpoints/mappings';
import { useDatabase } from '../support/database';
import { A, B, C, dayFromToday, EMT, hubFirm, LIST } from './firm';

useDatabase();

async function tablesWith(text: string) {
  const db = await database();
  const found: string[] = [];
  for (const { name } of await selectRows(
    db,
    sql`select tablename as name from pg_tables where schemaname = 'public'`,
  )) {
    const rows = await selectRows(db, sql`select 1 from ${sql.identifier(name)} t where strpos(t::text, ${text}) > 0`);
    if (rows.length > 0) found.push(name);
  }
  const results = await db.select().from(uploadResults);
  return results.some(({ result }) => gunzipSync(result).includes(text)) ? [...found, 'upload_results'] : found;
}

it("an erased value stays neither in a conflict nor in another import's findings", async () => {
  const firm = await hubFirm();
  const names = (name: string, days: number) =>
    `${EMT.isin},${EMT.date},00030_Financial_Instrument_Name\n${A},${dayFromToday(days)},${name}`;
  const earlier = await firm.upload(names('Larch', -60), { sender: 'Admin' });
  const { import_id } = await firm.upload(names('Quillwort', -30), { sender: 'Admin' });
  const later = await firm.upload(`${EMT.isin},00030_Financial_Instrument_Name\n${A},Alder`);
  expect(JSON.stringify(later)).toContain('Quillwort');
  await firm.onImport(getAudit, earlier.import_id);
  await firm.onImport(eraseImport, import_id);
  expect(await tablesWith('Quillwort')).toEqual([]);
  expect(JSON.stringify(await firm.onImport(getAudit, later.import_id))).toMatch(/Alder.*Larch|Larch.*Alder/);
});

it('nor in an edit that is set aside, which still comes back', async () => {
  const firm = await hubFirm();
  const first = await firm.upload(LIST.replace('Larch Global', 'Moonwort'));
  await firm.edit('static_data', A, 'fund_name', 'Larch World');
  const second = await firm.upload(`isin,fund_domicile\n${A},LU`);
  for (const { import_id } of [first, second]) await firm.onImport(undoImport, import_id);
  await firm.onImport(eraseImport, first.import_id);
  expect(await tablesWith('Moonwort')).toEqual([]);
  await firm.onImport(rerunImport, second.import_id);
  expect((await firm.row('openfunds', A))?.OFST010020).toBe('Larch World');
});

it('erasing another import keeps the edits of an ISIN that a change of mapping dropped', async () => {
  const firm = await hubFirm();
  const { import_id } = await firm.upload(`ISIN,Other ISIN,fund_name\n${A},${B},Larch`);
  const useColumn = (original_field) =>
    firm.call(updateMapping, { body: { data_type: 'static_data', import_id, original_field, mapped_field: 'isin' } });
  await firm.edit('static_data', A, 'fund_name', 'Larch World');
  const other = await firm.upload(`isin,fund_name\n${C},Alder`);
  await firm.onImport(undoImport, other.import_id);
  await useColumn('Other ISIN');
  expect((await firm.coverage()).map(({ isin }) => isin)).toEqual([B]);
  await firm.onImport(eraseImport, other.import_id);
  await useColumn('ISIN');
  expect((await firm.row('openfunds', A))?.OFST010020).toBe('Larch World');
});

it('running a new upload again brings back nothing that an undo before it set aside', async () => {
  const firm = await hubFirm();
  const undone = await firm.upload(LIST);
  await firm.edit('static_data', A, 'fund_currency', 'USD');
  await firm.onImport(undoImport, undone.import_id);
  await firm.onImport(rerunImport, (await firm.upload(LIST)).import_id);
  expect((await firm.row('openfunds', A))?.OFST010410).toBe('EUR');
});

it('nor does undoing it and running it again', async () => {
  const firm = await hubFirm();
  const undone = await firm.upload(LIST);
  await firm.edit('static_data', A, 'fund_currency', 'USD');
  await firm.onImport(undoImport, undone.import_id);
  const fresh = await firm.upload(LIST);
  await firm.onImport(undoImport, fresh.import_id);
  await firm.onImport(rerunImport, fresh.import_id);
  expect((await firm.row('openfunds', A))?.OFST010410).toBe('EUR');
  await firm.onImport(rerunImport, undone.import_id);
  expect((await firm.row('openfunds', A))?.OFST010410).toBe('USD');
});

it.each(['undo 0, undo 1, erase 1, run 0', 'undo 1, undo 0, erase 0, run 1', 'undo 0, erase 1, run 0'])(
  'an edit waits for any import that had its ISIN: %s',
  async (steps) => {
    const firm = await hubFirm();
    const uploads = [await firm.upload(LIST), await firm.upload(LIST)];
    await firm.edit('static_data', A, 'fund_currency', 'USD');
    for (const [verb, index] of steps.split(', ').map((step) => step.split(' ')))
      await firm.onImport({ undo: undoImport, erase: eraseImport, run: rerunImport }[verb], uploads[index].import_id);
    expect((await firm.row('openfunds', A))?.OFST010410).toBe('USD');
  },
);

it('an edit goes with the last import that could bring it back', async () => {
  const firm = await hubFirm();
  await firm.upload(`isin,fund_name\n${C},Larch Cash`);
  const uploads = [await firm.upload(LIST), await firm.upload(LIST)];
  await firm.edit('static_data', A, 'fund_name', 'Toadflax');
  for (const action of [undoImport, eraseImport])
    for (const { import_id } of uploads) await firm.onImport(action, import_id);
  expect(await tablesWith('Toadflax')).toEqual([]);
});
