import { expect, it } from 'vitest';
import { read, utils } from 'xlsx';
import { applyFixes, getAudit, getFixes, getReport } from '@/lib/contract/endpoints/audit';
import { listImports } from '@/lib/contract/endpoints/imports';
import { isIsin } from '@/lib/standards/identifiers';
import { useDatabase } from '../support/database';
import { A, B, hubFirm, LIST } from './firm';

useDatabase();

it("the Excel report marks the file's own faults: none that came later, and those that an edit has mended", async () => {
  const firm = await hubFirm();
  const { import_id: id } = await firm.upload(LIST.replace('2018-11-20', '2018-11-31'));
  await firm.upload(`isin,launch_date,fund_currency\n${A},2015-02-30,EURO1\n`);
  await firm.edit('static_data', B, 'launch_date', '2018-11-30');

  const [sheet] = Object.values(read((await firm.attempt(getReport, { params: { id, format: 'xlsx' } })).bytes).Sheets);
  expect(utils.sheet_to_json(sheet).map(({ Findings }) => Findings)).toEqual([
    undefined,
    expect.stringContaining('2018-11-31'),
  ]);
  expect([sheet.E2.c, sheet.E3.c.length]).toEqual([undefined, 1]);
});

it('the JSON report has every finding that its issues count', async () => {
  const firm = await hubFirm();
  const isins = Array.from({ length: 4000 }, (_, n) => `LU9300${String(n).padStart(6, '0')}`).filter(isIsin);
  const rows = [...isins, ...Array.from({ length: 12 }, (_, n) => `LU93000000${n}X`)].map((isin) => `${isin},Larch`);
  const { import_id: id } = await firm.upload(['isin,fund_name', ...rows].join('\n'));

  const { findings, validation_results } = JSON.parse(
    (await firm.attempt(getReport, { params: { id, format: 'json' } })).text,
  );
  const counted = ({ rule, code }) => findings.filter((it) => it.rule === rule && it.field.code === code).length;
  const issues = validation_results.validation_errors;
  expect(issues.map(counted)).toEqual(issues.map(({ count }) => count));
  expect(findings.length).toBeGreaterThan(1000);
  expect(findings.filter(({ isin }) => isin === null)).toHaveLength(12);
});

it('filled gaps are counted apart from changed values', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST.replaceAll(',Larch\n', ',\n'));
  expect((await firm.upload(LIST.replace('EUR', 'USD'))).counts).toMatchObject({ values_filled: 2, values_changed: 1 });
});

it("an import has its audit's score in the list, also after an edit", async () => {
  const firm = await hubFirm();
  const upload = await firm.upload(LIST.replace('2018-11-20', '2018-11-31'));
  expect(upload.validation_results.overall_quality).toBeLessThan(100);
  await firm.edit('static_data', B, 'launch_date', '2018-11-30');
  expect((await firm.call(listImports)).rows[0].quality_score).toBe(100);
  expect(await firm.onImport(getAudit, upload.import_id)).toMatchObject({
    import: { quality_score: 100 },
    validation_results: { overall_quality: 100 },
  });
});

it('a fix that has come to concern other ISINs is refused', async () => {
  const firm = await hubFirm();
  const { import_id: id } = await firm.upload(LIST.replace(',Larch\n', ',\n'));
  const fix = (await firm.onImport(getFixes, id)).fixes.find(({ kind }) => kind === 'one_value');
  await firm.edit('static_data', B, 'fund_group_name', '');
  const body = { fixes: [{ id: fix.id, value: 'Weir', expected: fix.state }] };
  const { status, data } = await firm.attempt(applyFixes, { params: { id }, body });
  expect([status, data.detail]).toEqual([409, expect.stringContaining(B)]);
});
