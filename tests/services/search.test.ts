import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { database, inFirm, selectRows } from '@/db/database';
import { funds } from '@/db/schema/hub';
import { useDatabase } from '../support/database';
import { newFirm } from '../support/firms';
import { A, B, hubFirm, LIST } from './firm';

useDatabase();

it("the search function, which runs as the tables' owner, sees only the firm of the transaction", async () => {
  const [own, other] = [await newFirm(), await newFirm()];
  const db = await database();
  await db.insert(funds).values([
    { firmId: own.firmId, isin: A, name: 'Larch Global Equity' },
    { firmId: other.firmId, isin: B, name: 'Larch Euro Bond' },
  ]);
  const search = sql`select isin from funds_like('%larch%')`;

  expect([...(await inFirm(own.firmId, (tx) => selectRows(tx, search)))]).toEqual([{ isin: A }]);
  expect(await selectRows(db, search)).toHaveLength(0);
});

it('a search finds any part of an ISIN or a name, however short, and takes wildcards as text', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST.replace('Larch Euro Bond', 'Lärche 100% Bond_A'));
  const found = async (search: string) => (await firm.coverage({ search })).map(({ isin }) => isin);

  for (const search of ['ie', 'ie900', 'ärch', '100% b', 'd_a', '_']) expect(await found(search), search).toEqual([B]);
  for (const search of ['larch%equity', 'glob_l', '0018 larch']) expect(await found(search), search).toEqual([]);
});
