import { expect, it } from 'vitest';
import { updateMapping } from '@/lib/contract/endpoints/mappings';
import { useDatabase } from '../support/database';
import { hubFirm, LIST } from './firm';

useDatabase();

const AMBIGUOUS = LIST.replace('2015-03-16', '03/04/2020').replace('2018-11-20', '05/06/2014');

it("remembers one sender's date order, and asks about another's file of the same layout", async () => {
  const firm = await hubFirm();
  const { import_id } = await firm.upload(AMBIGUOUS, { sender: 'Larch' });
  const body = { data_type: 'static_data', original_field: 'launch_date', date_order: 'mdy', import_id };
  await firm.call(updateMapping, { body });

  expect((await firm.upload(AMBIGUOUS.replace('2020', '2021'), { sender: 'Larch' })).questions).toEqual([]);
  expect((await firm.upload(AMBIGUOUS.replace('2020', '2022'), { sender: 'Birch' })).questions).toHaveLength(1);
});
