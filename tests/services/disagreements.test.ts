import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { applyFixes, getAudit, getFixes, rerunImport } from '@/lib/contract/endpoints/audit';
import { listDisagreements, takeSide } from '@/lib/contract/endpoints/disagreements';
import { getFund } from '@/lib/contract/endpoints/funds';
import { fieldOf } from '@/lib/standards/fields';
import type { StandardId } from '@/lib/standards/types';
import { useDatabase } from '../support/database';
import { A, B, type HubFirm, hubFirm } from './firm';

useDatabase();

const WITH_KID = 'LU9200001022';
const [DOCUMENT, STANDARDS] = ['document.disagrees', 'standards.disagree'];

const file = (standard: StandardId, header: string, ...rows: string[]) =>
  [header.replace(/\d{5}/g, (id) => fieldOf(standard, id).code), ...rows].join('\n');
const exportedCell = async (firm: HubFirm, standard: StandardId, isin: string, id: string) =>
  (await firm.row(standard, isin))?.[fieldOf(standard, id).code];

async function choices(firm: HubFirm, isin: string, rule: string) {
  const { rows } = await firm.call(listDisagreements, { params: { isin }, query: { rule } });
  return rows.flatMap((row) => row.choices);
}

async function take(firm: HubFirm, isin: string, rule: string, label: string) {
  const { id } = (await choices(firm, isin, rule)).find((choice) => choice.label === label);
  await firm.call(takeSide, { params: { isin }, body: { rule, choice: id } });
}

async function open(firm: HubFirm, isin: string) {
  const { records } = await firm.call(getFund, { params: { isin } });
  const findings = records.flatMap(({ sections }) =>
    sections.flatMap(({ cells }) => cells.flatMap((it) => it.findings)),
  );
  return findings.filter(({ rule }) => /disagree|conflict|\.sum/.test(rule)).map(({ message }) => message);
}

/** The sample KID gives a risk class of 5. */
async function withKid(...files: string[]) {
  const firm = await hubFirm();
  for (const text of files) await firm.upload(text);
  const [{ import_id }] = (await firm.uploadAll({ 'kid.pdf': readFileSync('samples/kid.pdf') })).file_results;
  return { firm, import_id };
}
const [EPT_4, EMT_4] = [file('ept', '00030,01090', `${WITH_KID},4`), file('emt', '00010,04010', `${WITH_KID},4`)];

it("taking a document's side corrects every standard that has the fact, and outlasts a file that repeats itself", async () => {
  const { firm } = await withKid(EPT_4, EMT_4);
  await take(firm, WITH_KID, DOCUMENT, 'Take the KID’s 5');
  await firm.upload(EPT_4);
  expect([
    await exportedCell(firm, 'ept', WITH_KID, '01090'),
    await exportedCell(firm, 'emt', WITH_KID, '04010'),
  ]).toEqual(['5', '5']);
  expect(await open(firm, WITH_KID)).toEqual([]);
});

it("taking the data's side settles it, until the data says something new", async () => {
  const { firm, import_id } = await withKid(EPT_4, EMT_4);
  await take(firm, WITH_KID, DOCUMENT, 'Take your EPT’s 4');
  await firm.onImport(rerunImport, import_id);
  expect([await exportedCell(firm, 'ept', WITH_KID, '01090'), await open(firm, WITH_KID)]).toEqual(['4', []]);
  await firm.upload(EPT_4.replace(/4$/, '3'));
  expect(await open(firm, WITH_KID)).toContainEqual(expect.stringContaining('the KID says 5, but your EPT says 3'));
});

it('a cell that the overruled document had filled gets the chosen value', async () => {
  const { firm } = await withKid(EMT_4);
  await take(firm, WITH_KID, DOCUMENT, 'Take your EMT’s 4');
  expect([await exportedCell(firm, 'ept', WITH_KID, '01090'), await open(firm, WITH_KID)]).toEqual(['4', []]);
});

it('a choice about values that have since changed is refused, and names them', async () => {
  const firm = await hubFirm();
  await firm.uploadAll({
    'a.csv': file('ept', '00030,01090', `${A},4`),
    'b.csv': file('emt', '00010,04010', `${A},3`),
  });
  const [{ id }] = await choices(firm, A, STANDARDS);
  await firm.edit('emt_data', A, fieldOf('emt', '04010').key, '6');
  const { status, data } = await firm.attempt(takeSide, { params: { isin: A }, body: { rule: STANDARDS, choice: id } });
  expect([status, data.detail]).toEqual([409, expect.stringContaining('your EMT says 6')]);
});

it('related facts may both be right, and a side whose value the other field cannot take is not offered', async () => {
  const firm = await hubFirm();
  await firm.uploadAll({
    'a.csv': file('ept', '00030,01120', `${A},2`),
    'b.csv': file('emt', '00010,05080', `${A},L`),
  });
  const labels = (await choices(firm, A, STANDARDS)).map(({ label }) => label);
  expect([...new Set(labels)]).toEqual(['Take your EPT’s 2', 'Both are right']);
  await take(firm, A, STANDARDS, 'Both are right');
  expect([await exportedCell(firm, 'emt', A, '05080'), await open(firm, A)]).toEqual(['L', []]);
});

it('taking a side on a sum carries over each of its parts', async () => {
  const firm = await hubFirm();
  await firm.uploadAll({
    'a.csv': file('ept', '00030,00070,03060,03080', `${A},2026-10-31,0.015,0.001`),
    'b.csv': file('emt', '00010,07160,07100,07130', `${A},2026-09-30,0.0154,0.005`),
  });
  await take(firm, A, 'standards.sum', 'Take your EPT’s 1.6%');
  const costs = await Promise.all(['07100', '07130'].map((id) => exportedCell(firm, 'emt', A, id)));
  expect([costs, await open(firm, A)]).toEqual([['0.015', '0.001'], []]);
});

it('Fix Issues takes one side for all rows', async () => {
  const firm = await hubFirm();
  await firm.upload(file('ept', '00030,01090', `${A},4`, `${B},2`));
  const { import_id } = await firm.upload(file('emt', '00010,04010', `${A},5`, `${B},3`));
  const fix = (await firm.onImport(getFixes, import_id)).fixes.find(({ title }) =>
    title.startsWith('Take what your EPT'),
  );
  await firm.onImport(applyFixes, import_id, { body: { fixes: [{ id: fix.id, expected: fix.state }] } });
  expect([await exportedCell(firm, 'emt', A, '04010'), await exportedCell(firm, 'emt', B, '04010')]).toEqual([
    '4',
    '2',
  ]);
});

it('a conflict between two senders is settled in the same way', async () => {
  const firm = await hubFirm();
  await firm.upload(file('emt', '00010,01000,04010', `${A},2026-06-30,4`), { sender: 'Weir' });
  await firm.upload(file('emt', '00010,04010', `${A},5`), { sender: 'Brook' });
  await take(firm, A, 'record.conflict', 'Take 5');
  expect([await exportedCell(firm, 'emt', A, '04010'), await open(firm, A)]).toEqual(['5', []]);
});

it('the share classes of one fund are made to agree', async () => {
  const firm = await hubFirm();
  const lei = '9999009ARCH000000104';
  const { import_id } = await firm.upload(`OFST020000,OFST010030,OFST010010\n${A},${lei},LU\n${B},${lei},IE\n`);
  const rules = async () =>
    (await firm.onImport(getAudit, import_id)).validation_results.validation_errors.map(({ rule }) => rule);
  expect(await rules()).toContain('fund.disagrees');
  await take(firm, B, 'fund.disagrees', 'Take LU');
  expect(await rules()).not.toContain('fund.disagrees');
  expect((await firm.row('openfunds', B))?.OFST010010).toBe('LU');
});

it('Fix Issues brings a copied fact up to date', async () => {
  const firm = await hubFirm();
  await firm.upload(file('ept', '00030,01090', `${A},4`));
  const { import_id } = await firm.upload(file('emt', '00010,00030', `${A},Larch`));
  await firm.edit('emt_data', A, fieldOf('emt', '04010').key, '4');
  await firm.upload(file('ept', '00030,01090', `${A},5`));
  const { id } = (await firm.onImport(getFixes, import_id)).fixes.find(({ title }) => title.startsWith('Take the new'));
  await firm.onImport(applyFixes, import_id, { body: { fixes: [{ id }] } });
  expect(await exportedCell(firm, 'emt', A, '04010')).toBe('5');
});

it("either of a file's disagreeing rows can be taken, in its own period, and the choice outlasts the file's next run", async () => {
  const firm = await hubFirm();
  const rows = [`${A},2025-12-31,0.011`, `${A},2024-12-31,0.014`, `${A},2024-12-31,0.015`];
  const text = file('emt', '00010,08100,08030', ...rows, `${B},2025-12-31,0.02`, `${B},2025-12-31,0.021`);
  const { import_id } = await firm.upload(text);
  const stillOpen = async () =>
    (await firm.onImport(getAudit, import_id)).validation_results.validation_errors
      .filter(({ rule }) => rule === 'row.repeated')
      .flatMap(({ isins }) => isins);
  expect(await stillOpen()).toHaveLength(2);
  await take(firm, A, 'row.repeated', 'Take 1.5%');
  await take(firm, B, 'row.repeated', 'Keep 2%');
  await firm.onImport(rerunImport, import_id);
  const costs = async (body = {}) => (await firm.exported('emt', body)).map((row) => row[fieldOf('emt', '08030').code]);
  expect([await costs(), await costs({ period: 2024 })]).toEqual([['0.02', '0.011'], ['0.015']]);
  expect([await stillOpen(), await choices(firm, A, 'row.repeated'), await choices(firm, B, 'row.repeated')]).toEqual([
    [],
    [],
    [],
  ]);
});

it('rows that a later file has overtaken cannot be taken any more', async () => {
  const firm = await hubFirm();
  await firm.upload(`OFST020000,OFST020540\n${A},EUR\n${A},USD`);
  expect((await choices(firm, A, 'row.repeated')).map(({ label }) => label)).toEqual(['Keep EUR', 'Take USD']);
  await firm.upload(`OFST020000,OFST020540\n${A},CHF`);
  expect(await choices(firm, A, 'row.repeated')).toEqual([]);
});
