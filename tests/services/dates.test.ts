import { and, eq } from 'drizzle-orm';
import { expect, it, onTestFinished, vi } from 'vitest';
import { inFirm } from '@/db/database';
import { contributions, funds, records } from '@/db/schema/hub';
import { rerunImport } from '@/lib/contract/endpoints/audit';
import { listConflicts, rankSenders, settleConflict, settleConflicts } from '@/lib/contract/endpoints/conflicts';
import { updateField } from '@/lib/contract/endpoints/coverage';
import { closeFund, getHistory, removeFund } from '@/lib/contract/endpoints/funds';
import { eraseImport, nameSender, undoImport } from '@/lib/contract/endpoints/imports';
import { listSenders } from '@/lib/contract/endpoints/senders';
import { openConflicts } from '@/lib/share-classes/conflicts';
import { applyDueRenames } from '@/lib/share-classes/due-renames';
import { isReadyOn, recordOfFund } from '@/lib/store/sql';
import { useDatabase } from '../support/database';
import { A, B, dayFromToday, EMT, hubFirm, LIST } from './firm';

useDatabase();

const LAST_MONTH = dayFromToday(-30);
const charges = (date: string, fee: string) =>
  `OFST020000,OFST452200,OFST452220\n${A},${fee},${date}\n${B},${fee},${date}\n`;
const UNDATED = `ISIN,Ongoing charges\n${A},1.6%\n${B},1.7%\n`;

it('conflicts name both sources, and are settled singly or for an import', async () => {
  const firm = await hubFirm();
  await firm.upload(charges(LAST_MONTH, '0.015'), { sender: 'Administrator' });
  const { import_id } = await firm.upload(UNDATED);
  const { rows, total } = await firm.call(listConflicts, {
    query: { sender: 'Administrator', field: 'ongoing_charges' },
  });
  expect([total, rows[0]]).toMatchObject([
    2,
    {
      isin: B,
      kept: { value: '0.015', date: LAST_MONTH, source: 'Administrator' },
      offered: { value: '0.017', date: null, import_id },
    },
  ]);

  const first = { params: { id: rows[0].id }, body: { take: 'offered' } };
  await firm.call(settleConflict, first);
  expect((await firm.attempt(settleConflict, first)).status).toBe(404);
  expect(await firm.row('openfunds', B)).toMatchObject({ OFST452200: '0.017', OFST452220: dayFromToday(0) });
  expect((await firm.attempt(settleConflicts, { body: { take: 'kept' } })).status).toBe(422);
  expect((await firm.attempt(settleConflicts, { body: { take: 'kept', import_id, expected: 2 } })).status).toBe(409);
  expect(await firm.call(settleConflicts, { body: { take: 'kept', import_id } })).toMatchObject({ settled: 1 });
  expect((await firm.call(listConflicts)).total).toBe(0);
});

it('a sender of lower rank raises a conflict, also when it is named afterwards', async () => {
  const firm = await hubFirm();
  const first = await firm.upload(LIST);
  await firm.call(rankSenders, { body: { senders: ['Legal'] } });
  await firm.upload(LIST.replace('LU,EUR', 'LU,CHF'), { sender: 'Sales' });
  expect((await firm.row('openfunds', A))?.OFST010410).toBe('CHF');
  await firm.onImport(nameSender, first.import_id, { body: { sender: 'Legal' } });
  expect((await firm.call(listConflicts)).rows).toMatchObject([
    { kept: { value: 'EUR' }, offered: { source: 'Sales' } },
  ]);
  expect((await firm.call(listSenders)).rows).toMatchObject([{ sender: 'Legal', rank: 1 }, { rank: null }]);
});

it('stored readiness follows a pending date with no further upload', async () => {
  const firm = await hubFirm();
  const { firmId } = firm.admin;
  await firm.upload(LIST);
  const from = dayFromToday(20);
  expect(await firm.edit('static_data', A, 'fund_domicile', '', { effective_from: from })).toMatchObject({
    ready: true,
    pending_from: from,
  });
  const readyOn = (day: string) =>
    inFirm(firmId, (tx) =>
      tx
        .select({ ready: isReadyOn(day) })
        .from(funds)
        .innerJoin(records, recordOfFund)
        .where(eq(funds.isin, A)),
    );
  expect([await readyOn(dayFromToday(19)), await readyOn(from)]).toEqual([[{ ready: true }], [{ ready: false }]]);
});

it('the list and its search follow a new name once its day has come', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST);
  await firm.edit('static_data', A, 'fund_name', 'Rowan World', { effective_from: dayFromToday(1) });
  await firm.edit('static_data', B, 'fund_name', 'Rowan Bond', { effective_from: dayFromToday(2) });
  await applyDueRenames.run();
  expect(await firm.coverage({ search: 'rowan' })).toEqual([]);
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(dayFromToday(1)) });
  onTestFinished(() => void vi.useRealTimers());
  await applyDueRenames.run();
  vi.useRealTimers();
  expect(await firm.coverage({ search: 'rowan' })).toMatchObject([{ isin: A, fund_name: 'Rowan World' }]);
  expect(await firm.coverage({ search: 'larch' })).toMatchObject([{ isin: B }]);
});

it('a conflict ends on the day on which a pending value replaces the one in use', async () => {
  const firm = await hubFirm();
  await firm.upload(charges(LAST_MONTH, '0.015'));
  await firm.upload(charges(dayFromToday(20), '0.012'));
  await firm.upload(UNDATED);
  const open = async () => (await openConflicts(firm.admin, { limit: 10, offset: 0 })).total;
  expect(await open()).toBe(2);
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(dayFromToday(20)) });
  onTestFinished(() => void vi.useRealTimers());
  expect(await open()).toBe(0);
});

it('an edit goes to the period that it names, and a change cannot lie before its date', async () => {
  const firm = await hubFirm();
  await firm.upload(
    `${EMT.isin},08100_End_Of_Reference_Period,${EMT.exPost}\n${A},2024-12-31,0.014\n${A},2025-12-31,0.013\n`,
  );
  await firm.upload(charges(LAST_MONTH, '0.015'));
  await firm.edit('emt_data', A, '08030', '0.0145', { period: 2024, expected: '0.014' });
  expect((await firm.row('emt', A))?.[EMT.exPost]).toBe('0.013');
  const query = { data_type: 'emt_data', field: '08030', period: '2024' };
  expect((await firm.call(getHistory, { params: { isin: A }, query })).entries).toMatchObject([
    { value: '0.0145', current: true },
    { cell: 'C2' },
  ]);

  const refusal = async (field: string, more: object) =>
    (await firm.attempt(updateField, { body: { data_type: 'emt_data', isin: A, field, value: '0.01', ...more } })).data
      .detail;
  expect(await refusal('08030', { period: 2020 })).toContain('It has: 2025-12-31, 2024-12-31');
  expect(await refusal('07100', { listing: 'XLON' })).toContain('does not belong to a listing');
  expect(await refusal('OFST452200', { effective_from: dayFromToday(-60) })).toContain('Make a correction');
  expect(await refusal('OFST452200', { effective_from: dayFromToday(400) })).toContain('more than a year ahead');
});

it("undo sets an ISIN's edits and closure aside for its import, but not for a new upload", async () => {
  const firm = await hubFirm();
  const { import_id } = await firm.upload(LIST);
  await firm.edit('static_data', A, 'fund_currency', 'USD');
  await firm.call(closeFund, { params: { isin: B }, body: { closed_from: '2099-01-01' } });
  await firm.onImport(undoImport, import_id);
  await firm.upload(LIST);
  expect((await firm.row('openfunds', A))?.OFST010410).toBe('EUR');
  await firm.onImport(rerunImport, import_id);
  expect((await firm.row('openfunds', A))?.OFST010410).toBe('USD');
  expect(await firm.coverage()).toMatchObject([{ isin: B, closed_from: '2099-01-01' }, { closed_from: null }]);
});

it('a removed ISIN returns neither with an undone import nor with a row that says nothing', async () => {
  const firm = await hubFirm();
  const { import_id } = await firm.upload(LIST);
  await firm.upload(LIST);
  await firm.onImport(undoImport, import_id);
  await firm.call(removeFund, { params: { isin: A } });
  await firm.onImport(rerunImport, import_id);
  await firm.upload(`isin,fund_name\n${A},\n${B},Larch Short Bond\n`);
  expect(await firm.coverage()).toMatchObject([{ isin: B }]);
});

it.each([false, true])(
  'an erased import leaves no value in what others stored (undone first: %s)',
  async (isUndone) => {
    const firm = await hubFirm();
    const { firmId } = firm.admin;
    const { import_id } = await firm.upload(LIST.replace('Global Equity', 'Secret').replace('Euro Bond', 'Secret'));
    await firm.edit('static_data', A, 'fund_name', 'Larch Equity');
    await firm.upload(LIST);
    if (isUndone) await firm.onImport(undoImport, import_id);
    await firm.onImport(eraseImport, import_id);
    const stored = await inFirm(firmId, (tx) =>
      tx
        .select()
        .from(contributions)
        .innerJoin(records, and(eq(records.isin, contributions.isin))),
    );
    expect(stored).toHaveLength(3);
    expect(JSON.stringify(stored)).not.toContain('Secret');
  },
);
