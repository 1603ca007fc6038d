import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inFirm } from '@/db/database';
import { rerunImport } from '@/lib/contract/endpoints/audit';
import { listConflicts, settleConflict } from '@/lib/contract/endpoints/conflicts';
import { updateField } from '@/lib/contract/endpoints/coverage';
import { undoImport } from '@/lib/contract/endpoints/imports';
import { fold, shareClassAsOf } from '@/lib/record/fold';
import { selectRecords } from '@/lib/record/select';
import { todayUtc } from '@/lib/standards/calendar';
import { fieldOf } from '@/lib/standards/fields';
import { recordStoreOf } from '@/lib/store/database-store';
import { useDatabase } from '../support/database';
import { A, B, dayFromToday, type HubFirm, hubFirm } from './firm';

useDatabase();

const one = fc.constantFrom;
const AHEAD = dayFromToday(40);
const date = one(dayFromToday(-90), dayFromToday(-30), AHEAD);
const cost = one('0.01', '0.012', '');

const CELLS = {
  '00050': date,
  '07160': date,
  '07100': cost,
  '00008': one('Y', 'Y', 'N'),
  '08030': cost,
  '08100': one('2024-12-31', '2025-12-31'),
};

/** A file with some of the columns, so that some have dates and some have none. */
const file = fc.subarray(Object.keys(CELLS), { minLength: 2 }).chain((ids) =>
  fc
    .record({
      sender: one('Administrator', 'Risk'),
      rows: fc.dictionary(one(A, B), fc.tuple(...ids.map((id) => CELLS[id])), { minKeys: 1 }),
    })
    .map(({ sender, rows }) => {
      const header = ['00010', ...ids].map((id) => fieldOf('emt', id).code);
      return { do: 'upload', sender, text: [header, ...Object.entries(rows).map((row) => row.flat())].join('\n') };
    }),
);

const step = fc.oneof(
  { weight: 4, arbitrary: file },
  {
    weight: 2,
    arbitrary: fc.record({ do: one('edit'), field: one('07100', '08030'), value: cost, from: one(null, null, AHEAD) }),
  },
  { weight: 2, arbitrary: fc.record({ do: one('settle'), take: one('kept', 'offered') }) },
  { weight: 2, arbitrary: fc.record({ do: one('undo', 'run again'), which: fc.nat() }) },
);

const upload = async (firm: HubFirm, { text, sender }) => (await firm.upload(text, { sender })).import_id;

const inStore = ({ admin: { firmId } }: HubFirm, read) => inFirm(firmId, (tx) => read(recordStoreOf(tx, firmId)));

/** All that exports can give, today and later, and the open conflicts. */
async function observed(firm: HubFirm) {
  const choices = [{}, { period: 2024 }, { period: 2025 }, { asOf: AHEAD }];
  const values = (await inStore(firm, (store) => store.shareClasses([A, B]))).map((shareClass) =>
    choices.map((choice) => selectRecords(shareClass, 'emt', { asOf: todayUtc(), ...choice }).map((it) => it.values)),
  );
  const conflicts = (await firm.call(listConflicts)).rows.map(({ id, kept, offered }) => [
    id,
    kept.source,
    offered.source,
  ]);
  return { values, conflicts, coverage: await firm.coverage() };
}

it('undoing an import equals never having uploaded it', async () => {
  const law = async (files, which: number) => {
    const [undoing, without] = [await hubFirm(), await hubFirm()];
    const ids: string[] = [];
    for (const each of files) ids.push(await upload(undoing, each));
    await undoing.onImport(undoImport, ids[which % ids.length]);
    for (const each of files.toSpliced(which % ids.length, 1)) await upload(without, each);
    expect(await observed(undoing)).toEqual(await observed(without));
  };
  const files = fc.array(file, { minLength: 3, maxLength: 4 });
  await fc.assert(fc.asyncProperty(files, fc.nat(), law), { seed: 20261231, numRuns: 15 });
}, 600_000);

it('after any uploads, edits, settlements and undos, the stored record equals a replay of its history', async () => {
  const law = async (first, steps) => {
    const firm = await hubFirm();
    const ids = [await upload(firm, first)];
    for (const action of steps) {
      if (action.do === 'upload') ids.push(await upload(firm, action));
      else if (action.do === 'edit') {
        const { field, value, from } = action;
        const body = { data_type: 'emt_data', isin: A, field, value, effective_from: from };
        expect([200, 404, 422]).toContain((await firm.attempt(updateField, { body })).status);
      } else if (action.do === 'settle') {
        const [conflict] = (await firm.call(listConflicts)).rows;
        if (conflict) await firm.call(settleConflict, { params: { id: conflict.id }, body: { take: action.take } });
      } else await firm.onImport(action.do === 'undo' ? undoImport : rerunImport, ids[action.which % ids.length]);

      const histories = await inStore(firm, (store) => store.histories([A, B]));
      const replayed = histories.map(({ isin, entries }) => shareClassAsOf(fold(isin, entries, null), todayUtc()));
      expect(await inStore(firm, (store) => store.shareClasses([A, B]))).toEqual(replayed);
    }
  };
  const steps = fc.array(step, { minLength: 8, maxLength: 12 });
  await fc.assert(fc.asyncProperty(file, steps, law), { seed: 20261231, numRuns: 15 });
}, 600_000);
