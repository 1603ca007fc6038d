import { expect, it } from 'vitest';
import { getChasing } from '@/lib/contract/endpoints/chasing';
import { listConflicts, rankSenders } from '@/lib/contract/endpoints/conflicts';
import { nameSender } from '@/lib/contract/endpoints/imports';
import { updateMapping } from '@/lib/contract/endpoints/mappings';
import { listSenders, saveSender } from '@/lib/contract/endpoints/senders';
import { putUniverse } from '@/lib/contract/endpoints/universe';
import { useDatabase } from '../support/database';
import { A, type HubFirm, hubFirm, LIST } from './firm';

useDatabase();

const AMBIGUOUS = LIST.replace('2015-03-16', '03/04/2020').replace('2018-11-20', '05/06/2014');

it("remembers one sender's date order, and asks about another's file of the same layout", async () => {
  const firm = await hubFirm();
  const { import_id } = await firm.upload(AMBIGUOUS, { sender: 'Larch' });
  const body = { data_type: 'static_data', original_field: 'launch_date', date_order: 'mdy', import_id };
  await firm.call(updateMapping, { body });

  expect((await firm.upload(AMBIGUOUS.replace('2020', '2021'), { sender: 'Larch' })).questions).toEqual([]);
  expect((await firm.upload(AMBIGUOUS.replace('2020', '2022'), { sender: 'Birch' })).questions).toHaveLength(1);
  await firm.call(saveSender, { body: { sender: 'Larch', new_name: 'Alder' } });
  expect((await firm.upload(AMBIGUOUS.replace('2020', '2023'), { sender: 'Alder' })).questions).toEqual([]);
});

const sendersOf = async (firm: HubFirm) => (await firm.call(listSenders, { query: { all: 'true' } })).rows;

/** Uploads the list with another currency, and says which one the record has then. */
async function offer(firm: HubFirm, sender: string, currency: string) {
  await firm.upload(LIST.replace('LU,EUR', `LU,${currency}`), { sender });
  return Object.values((await firm.row('openfunds', A)) ?? {}).find((cell) => /^[A-Z]{3}$/.test(cell));
}

it('a name in other letter case or spacing is the same sender, wherever it is typed', async () => {
  const firm = await hubFirm();
  await offer(firm, 'Larch AM', 'EUR');
  await firm.call(rankSenders, { body: { senders: ['LARCH AM'] } });
  expect(await offer(firm, 'larch  am', 'USD')).toBe('USD');
  const { import_id } = await firm.upload(LIST);
  expect(await firm.onImport(nameSender, import_id, { body: { sender: 'larch am' } })).toMatchObject({
    sender: 'Larch AM',
  });
  expect(await sendersOf(firm)).toMatchObject([{ sender: 'Larch AM', rank: 1, imports: 3 }]);
});

it('a renamed sender keeps its imports, its ISINs, its rank and its say over its own values', async () => {
  const firm = await hubFirm();
  const chasing = async () => (await firm.call(getChasing, { query: { data_type: 'static_data' } })).rows;
  await firm.call(putUniverse, { body: { rows: [{ isin: A, sender: 'Larch' }] } });
  await offer(firm, 'Larch', 'EUR');
  await firm.call(rankSenders, { body: { senders: ['Larch'] } });
  await chasing();
  await firm.call(saveSender, { body: { sender: 'Larch', new_name: 'Alder', frequency: 'monthly' } });
  expect(await sendersOf(firm)).toMatchObject([{ sender: 'Alder', rank: 1, imports: 1, frequency: 'monthly' }]);
  expect(await chasing()).toMatchObject([{ sender: 'Alder', isins: 1, overdue: false }]);

  // Whoever takes the old name is another sender, and unranked.
  expect(await offer(firm, 'Larch', 'CHF')).toBe('EUR');
  expect((await firm.call(listConflicts)).rows).toMatchObject([
    { kept: { source: 'Alder' }, offered: { source: 'Larch' } },
  ]);
  expect(await offer(firm, 'Alder', 'USD')).toBe('USD');

  const status = async (sender: string, new_name: string) =>
    (await firm.attempt(saveSender, { body: { sender, new_name } })).status;
  expect([await status('Alder', 'larch'), await status('Nobody', 'Oak'), await status('Alder', 'ALDER')]).toEqual([
    409, 404, 200,
  ]);
});
