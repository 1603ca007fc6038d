import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { database, inFirm, selectRows } from '@/db/database';
import { funds } from '@/db/schema/hub';
import { getCoverage } from '@/lib/contract/endpoints/coverage';
import { useDatabase } from '../support/database';
import { newFirm } from '../support/firms';
import { A, B, C, hubFirm, LIST } from './firm';

useDatabase();

it("the search function, which runs as the tables' owner, sees only the firm of the transaction", async () => {
  const [own, other] = [await newFirm(), await newFirm()];
  const db = await database();
  await db.insert(funds).values([
    { firmId: own.firmId, isin: A, name: 'Larch Global Equity' },
    { firmId: other.firmId, isin: B, name: 'Larch Euro Bond' },
  ]);
  const search = sql`select isin from funds_like('larch')`;

  expect([...(await inFirm(own.firmId, (tx) => selectRows(tx, search)))]).toEqual([{ isin: A }]);
  expect(await selectRows(db, search)).toHaveLength(0);
  const count = sql`select count_funds_like('larch') as total`;
  expect([...(await inFirm(own.firmId, (tx) => selectRows(tx, count)))]).toEqual([{ total: 1 }]);
});

it('a search finds any part of an ISIN or a name, however short, and takes wildcards as text', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST.replace('Larch Euro Bond', 'Lärche 100% Bond_A'));
  const found = async (search: string) => (await firm.coverage({ search })).map(({ isin }) => isin);

  for (const search of ['ie', 'ie900', 'ärche', '100% b', 'd_a', '_']) expect(await found(search), search).toEqual([B]);
  for (const search of ['larch%equity', 'glob_l', '0018 bond', '％％％'])
    expect(await found(search), search).toEqual([]);
});

it('search and order ignore case and accents, and a search takes its words in any order', async () => {
  const firm = await hubFirm();
  await firm.upload(
    `isin,fund_name\n${A},Zenith Global Equity\n${B},écureuil Société Equity\n${C},Ørsted Straße Equity\n`,
  );
  const found = async (query: Record<string, string>) => (await firm.coverage(query)).map(({ isin }) => isin);

  for (const search of ['zenith equity', 'EQUITY  zén', 'zenith 18']) expect(await found({ search })).toEqual([A]);
  for (const search of ['societe', 'SOCIÉTÉ', 'Éc']) expect(await found({ search })).toEqual([B]);
  expect(await found({ search: 'orsted strasse' })).toEqual([C]);
  expect(await found({ sort: 'fund_name' })).toEqual([B, C, A]);
  const page = await firm.call(getCoverage, { query: { search: 'equity', limit: '1', offset: '1' } });
  expect(page).toMatchObject({ total: 3, rows: [{ isin: B }] });
});
