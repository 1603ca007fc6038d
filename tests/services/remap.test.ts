import { expect, it } from 'vitest';
import { getAudit, rerunImport } from '@/lib/contract/endpoints/audit';
import { undoImport } from '@/lib/contract/endpoints/imports';
import { previewMapping, updateMapping } from '@/lib/contract/endpoints/mappings';
import { useDatabase } from '../support/database';
import { A, B, hubFirm } from './firm';

useDatabase();

const [ONGOING, MANAGEMENT, TER, AUDITOR] = ['OFST452200', 'OFST452000', 'OFST452100', 'OFST001600'];
const FEES = `ISIN,Ongoing Charges,zq1\n${A},1.52%,1.10%\n${B},0.64%,0.50%\n`;

async function withFees() {
  const firm = await hubFirm();
  const { import_id } = await firm.upload(FEES);
  const edit = (original_field: string, mapped_field: string | null, more = {}, id = import_id) => ({
    body: { data_type: 'static_data', import_id: id, original_field, mapped_field, ...more },
  });
  const values = async (...codes: string[]) => {
    const row = await firm.row('openfunds', A);
    return codes.map((code) => row?.[code] ?? '');
  };
  return { firm, import_id, edit, values };
}

it('a column that loses its field is named first, and gets it back when it is free', async () => {
  const { firm, edit, values } = await withFees();
  expect((await firm.call(previewMapping, edit('zq1', ONGOING))).displaced).toMatchObject([
    { column: 'Ongoing Charges', field: { code: ONGOING } },
  ]);
  const unseen = await firm.attempt(updateMapping, edit('zq1', ONGOING, { expected: { displaced: [] } }));
  expect([unseen.status, unseen.data.detail]).toEqual([409, expect.stringContaining('"Ongoing Charges" now fills')]);

  await firm.call(updateMapping, edit('zq1', ONGOING, { expected: { displaced: ['Ongoing Charges'] } }));
  expect(await values(ONGOING)).toEqual(['0.011']);
  expect((await firm.call(previewMapping, edit('zq1', MANAGEMENT))).restored).toMatchObject([
    { column: 'Ongoing Charges' },
  ]);
  await firm.call(updateMapping, edit('zq1', MANAGEMENT));
  expect(await values(ONGOING, MANAGEMENT)).toEqual(['0.0152', '0.011']);
});

it("a column gets its field back in next month's file too, where a saved mapping had taken it", async () => {
  const { firm, edit, values } = await withFees();
  await firm.call(updateMapping, edit('zq1', ONGOING));
  const next = await firm.upload(FEES.replace('1.52%', '1.49%'));
  await firm.call(updateMapping, edit('zq1', null, {}, next.import_id));
  expect(await values(ONGOING)).toEqual(['0.0149']);
});

it('a column that gets its field back is read as a user chose', async () => {
  const firm = await hubFirm();
  const { import_id } = await firm.upload(`ISIN,zq1,xq7\n${A},0.04,1.10%\n`);
  const map = (body: object) => firm.call(updateMapping, { body: { data_type: 'static_data', import_id, ...body } });
  await map({ original_field: 'zq1', mapped_field: ONGOING, scale: 'percent' });
  await map({ original_field: 'xq7', mapped_field: ONGOING });
  await map({ original_field: 'xq7', mapped_field: null });
  expect((await firm.row('openfunds', A))?.[ONGOING]).toBe('0.0004');
});

it.each([
  ['move', ['', '0.0145']],
  ['drop', ['', '0.0152']],
  [undefined, ['0.0145', '0.0152']],
])('when a column gets another field, edits=%s decides about its edited cell', async (edits, expected) => {
  const { firm, import_id, edit, values } = await withFees();
  await firm.edit('static_data', A, ONGOING, '1.45%');
  expect((await firm.call(previewMapping, edit('Ongoing Charges', TER))).edits).toEqual({
    count: 1,
    state: expect.any(String),
    examples: [{ isin: A, value: '1.45%', moved: '1.45%' }],
    unmovable: null,
  });
  await firm.call(updateMapping, edit('Ongoing Charges', TER, { edits }));
  await firm.onImport(rerunImport, import_id);
  expect(await values(ONGOING, TER)).toEqual(expected);
});

it('an edit that the new field cannot take is not moved, and nothing is saved', async () => {
  const { firm, edit, values } = await withFees();
  await firm.edit('static_data', A, ONGOING, '1.45%');
  const { status } = await firm.attempt(updateMapping, edit('Ongoing Charges', 'launch_date', { edits: 'move' }));
  expect([status, await values(ONGOING)]).toEqual([422, ['0.0145']]);
});

it("a choice made without seeing a colleague's is refused, and names theirs", async () => {
  const { firm, edit } = await withFees();
  const refusal = async (input) => {
    const { status, data } = await firm.attempt(updateMapping, input);
    return `${status} ${data.detail}`;
  };
  await firm.call(updateMapping, edit('zq1', MANAGEMENT, { scale: 'bps' }));
  expect(await refusal(edit('zq1', AUDITOR, { expected: { fields: [] } }))).toMatch(/^409 .*Management Fee/);
  expect(await refusal(edit('zq1', MANAGEMENT, { expected: { reading: { scale: 'percent' } } }))).toMatch(/^409 .*bps/);
  await firm.edit('static_data', B, MANAGEMENT, '0.4%');
  const { state } = (await firm.call(previewMapping, edit('zq1', TER))).edits;
  await firm.edit('static_data', B, MANAGEMENT, '0.45%');
  expect(await refusal(edit('zq1', TER, { edits: 'drop', expected: { edits: state } }))).toMatch(
    /^409 .*0\.45% for IE/,
  );
});

it('an undone import is not matched anew', async () => {
  const { firm, import_id: id } = await withFees();
  await firm.onImport(undoImport, id);
  for (const mapping of ['refresh', 'model'])
    expect((await firm.attempt(rerunImport, { params: { id }, body: { mapping } })).status).toBe(409);
  expect((await firm.onImport(getAudit, id)).import.status).toBe('undone');
});

it('the strictest threshold spares the ISIN column, but not a look-alike', async () => {
  const firm = await hubFirm();
  const strict = { confidence_threshold: '1' };
  expect((await firm.upload(`Share class ISIN code,zq1\n${A},x\n`, strict)).persisted_isins).toEqual([A]);
  expect((await firm.upload(`iNAV ISIN,Fund Name\n${B},Larch\n`, strict)).success).toBe(false);
});
