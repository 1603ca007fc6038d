import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { confirmImport, getAudit, getPreview, rerunImport } from '@/lib/contract/endpoints/audit';
import { takeSide } from '@/lib/contract/endpoints/disagreements';
import {
  acceptConversions,
  answerUploadQuestion,
  listConversions,
  listDocuments,
  listUploadQuestions,
  undoUpload,
} from '@/lib/contract/endpoints/documents';
import { fieldOf } from '@/lib/standards/fields';
import { ISIN, type KidOptions, OTHER_ISINS, writeKid } from '../pdf/kid';
import { KID_TEXTS } from '../pdf/kid-texts';
import { useDatabase } from '../support/database';
import { type HubFirm, hubFirm } from './firm';

useDatabase();

const [SECOND, THIRD] = OTHER_ISINS;
const code = (id: string) => fieldOf('ept', id).code;
const kid = async (options: KidOptions = {}) => (await (await writeKid(options)).save()).slice();
const zip = (files: Record<string, Uint8Array>) => ({ 'kids.zip': zipSync(files).slice() });
const cell = async (firm: HubFirm, id: string, isin = ISIN) => (await firm.row('ept', isin))?.[code(id)];
const ept = (id: string, value: string) => `${code('00030')},${code(id)}\n${ISIN},${value}`;

async function rulesOn(firm: HubFirm, importId: string, id: string) {
  const { validation_errors } = (await firm.onImport(getAudit, importId)).validation_results;
  return validation_errors.filter((it) => it.code === code(id)).map(({ rule }) => rule);
}

it('keeps scenarios after an entry cost out of exports, until their conversion is accepted', async () => {
  const firm = await hubFirm();
  const horizons = [
    { years: 1, returns: [-47.1, -19.8, 5.4, 235.8] },
    { years: 5, returns: [-15, -1.4, 5.7, 10.8] },
  ];
  const { import_id, questions } = await firm.upload(
    await kid({ horizons, costs: { entry: 3, exit: 12, ongoing: 1.45, transaction: 0.11, performance: 0 } }),
  );
  await firm.onImport(confirmImport, import_id);
  expect([questions, await cell(firm, '02060'), await cell(firm, '03010')]).toEqual([[], '', '0.03']);

  const [{ id, returns }] = (await firm.call(listConversions, { query: { import_id } })).rows;
  expect(returns.find(({ field }) => field.code === code('02060')).formula).toBe(
    '(1 + 5.7%) ÷ (1 − 3%)^(1/5) − 1 = 6.35%',
  );
  const stale = await firm.attempt(acceptConversions, { body: { offers: [{ isin: ISIN, id: 'other' }] } });
  expect([stale.status, await cell(firm, '02060')]).toEqual([409, '']);

  await firm.call(acceptConversions, { body: { offers: [{ isin: ISIN, id }] } });
  expect([await cell(firm, '02060'), await cell(firm, '02100')]).toEqual(['0.0635', '-0.4546']);
  expect((await firm.call(listConversions, { query: { isin: ISIN } })).rows).toEqual([]);
});

it('takes an earlier KID’s scenarios back when the next has an entry cost', async () => {
  const firm = await hubFirm();
  await firm.upload(await kid({ costs: { entry: 0, exit: 0, ongoing: 1.45, transaction: 0.11, performance: 0 } }));
  expect(await cell(firm, '02060')).toBe('0.057');
  await firm.upload(await kid());
  expect(await cell(firm, '02060')).toBe('');
});

it.each([
  ['0.063', []],
  ['0.04', ['document.scenario']],
  ['0.08', ['document.scenario']],
])('compares a return of %s with the printed 5.7%%, allowing for the entry cost', async (value, rules) => {
  const firm = await hubFirm();
  await firm.upload(ept('02060', value));
  expect(await rulesOn(firm, (await firm.upload(await kid())).import_id, '02060')).toEqual(rules);
});

it('takes a ZIP as one upload, lists it in one table, and undoes it as one', async () => {
  const firm = await hubFirm();
  await firm.upload(ept('01090', '5'));
  const answer = await firm.uploadAll(
    zip({
      'a.pdf': await kid({ isin: SECOND }),
      'b.pdf': strToU8('%PDF-1.7 and no more'),
      'c/é.pdf': await kid(),
      'list.csv': strToU8('ISIN'),
      '__MACOSX/._a.pdf': strToU8('junk'),
    }),
  );
  expect([answer.total_files, answer.successful_files, answer.file_results[0].archive]).toEqual([4, 2, 'kids.zip']);

  const params = { id: answer.upload_id };
  const { rows, files } = await firm.call(listDocuments, { params });
  expect(files).toEqual({ applied: 2, undone: 0, not_saved: 2 });
  expect(rows).toMatchObject([
    { filename: 'b.pdf', error: expect.stringMatching(/damaged/) },
    { filename: 'list.csv', error: expect.stringMatching(/Only the PDFs/) },
    { filename: 'c/é.pdf', isin: ISIN, date: '2026-03-03', facts: 25, disagreements: [{ page: 2 }] },
    { filename: 'a.pdf', isin: SECOND, disagreements: [] },
  ]);

  const [{ rule, choices }] = rows[2].disagreements;
  const choice = choices.find(({ label }) => label.includes('KID')).id;
  await firm.call(takeSide, { params: { isin: ISIN }, body: { rule, choice } });
  expect([await cell(firm, '01090'), (await firm.call(listDocuments, { params })).isins_in_disagreement]).toEqual([
    '4',
    0,
  ]);

  expect((await firm.call(undoUpload, { params })).undone).toBe(2);
  expect([(await firm.coverage()).map(({ isin }) => isin), await cell(firm, '03010')]).toEqual([[ISIN], '']);
});

it('refuses a ZIP with too many files, by the limit', async () => {
  const files = Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`${at}.pdf`, new Uint8Array()]));
  const { file_results } = await (await hubFirm()).uploadAll(zip(files));
  expect(file_results).toMatchObject([{ filename: 'kids.zip', error: expect.stringMatching(/1,000 zipped files/) }]);
});

it('asks once what several files have in doubt, and answers it for all', async () => {
  const firm = await hubFirm();
  const texts = { ...KID_TEXTS.eng, term: ['Term', 'Be aware of currency risk.'] };
  const doubtful = (isin: string) => kid({ isin, texts, name: 'Marram Bay Global' });
  const { upload_id } = await firm.uploadAll(
    zip({ 'a.pdf': await doubtful(ISIN), 'b.pdf': await doubtful(SECOND), 'c.pdf': await kid({ isin: THIRD }) }),
  );
  const params = { id: upload_id };
  const { rows } = await firm.call(listUploadQuestions, { params });
  expect(rows).toMatchObject([
    { field: { code: code('00060') }, files: [{ filename: 'a.pdf' }, { filename: 'b.pdf' }] },
  ]);

  const body = { question: rows[0].id, answer: 0 };
  await firm.call(answerUploadQuestion, { params, body });
  expect([await cell(firm, '00060'), await cell(firm, '00060', SECOND)]).toEqual(['EUR', 'EUR']);
  expect((await firm.attempt(answerUploadQuestion, { params, body })).status).toBe(409);
});

it('keeps the ISIN from a file’s name when the file is shown or run again', async () => {
  const firm = await hubFirm();
  const bytes = await kid({ isin: '', otherIsins: [] });
  const [{ import_id, persisted_isins }] = (await firm.uploadAll({ [`KID_${ISIN}.pdf`]: bytes })).file_results;
  await firm.onImport(rerunImport, import_id, { body: {} });
  expect([persisted_isins, (await firm.onImport(getPreview, import_id)).rows[0].isin]).toEqual([[ISIN], ISIN]);
  expect(await rulesOn(firm, import_id, '00030')).toEqual(['document.isin_from_name']);
});
