import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { database } from '@/db/database';
import { uploadChunks } from '@/db/schema/hub';
import { getOriginal, listImports } from '@/lib/contract/endpoints/imports';
import { loadSamples, PROGRESS_MEDIA_TYPE, putChunk, putSettings, uploadFiles } from '@/lib/contract/endpoints/uploads';
import { useDatabase } from '../support/database';
import { A, B, C, EMT, formOf, hubFirm, LIST } from './firm';

useDatabase();

const detect = { dataType: 'detect' };
const rulesOf = (result) => result.validation_results.validation_errors.map(({ rule }) => rule);

it('a refused file saves nothing and leaves the others alone', async () => {
  const firm = await hubFirm();
  const answer = await firm.uploadAll({
    'empty.csv': '',
    'bad.csv': 'isin,fund_name\nLU9000000019,Larch\n',
    'good.csv': LIST,
  });
  expect(answer.file_results.map(({ error }) => error)).toEqual([
    expect.stringMatching(/empty/i),
    expect.stringMatching(/row 2.*check digit/),
    null,
  ]);
  expect((await firm.call(listImports)).rows.map(({ filename }) => filename)).toEqual(['good.csv']);
  expect((await firm.coverage()).map(({ isin, static_ready }) => [isin, static_ready])).toEqual([
    [B, true],
    [A, true],
  ]);
});

it('rows that cannot be saved are reported by number, and count against accuracy', async () => {
  const result = await (await hubFirm()).upload(
    `${LIST}DE9000000035,Larch Cash,DE,EUR,2019-01-15,Larch\n${C},Larch, Cash,DE,EUR,2019-01-15,Larch\n`,
  );
  expect(result.counts).toMatchObject({ rows: 4, rejected_rows: 2, isins: 2 });
  expect(result.validation_results.validation_errors).toMatchObject([
    { rule: 'row.isin', code: 'OFST020000', message: expect.stringContaining('row 4') },
    { rule: 'row.shape', message: expect.stringContaining('row 5') },
  ]);
  // Twelve good cells, two of them ISINs, and two rows lost.
  expect(result.validation_results.accuracy_score).toBe(85.7);
  expect(result.transformation_metadata.field_mappings.mappings.isin.quality_score).toBe(50);
});

it('an error cell is a blank with a warning, and clears nothing', async () => {
  const firm = await hubFirm();
  await firm.upload(`${EMT.isin},${EMT.ongoing}\n${A},0.015\n`);
  expect(rulesOf(await firm.upload(`${EMT.isin},${EMT.ongoing}\n${A},#REF!\n`))).toContain('cell.error');
  expect((await firm.row('emt', A))?.[EMT.ongoing]).toBe('0.015');
});

it('a narrow row without a country is reported, not stored under none', async () => {
  const firm = await hubFirm();
  expect(rulesOf(await firm.upload(`OFST020000;OFST600000;OFST603000\n${A};DE;yes\n${A};CH;res\n`))).not.toContain(
    'row.country',
  );
  expect(rulesOf(await firm.upload(`OFST020000;OFST600000;OFST603000\n${A};DE;yes\n${A};;no\n`))).toContain(
    'row.country',
  );
  expect(Object.entries((await firm.row('openfunds', A)) ?? {}).filter(([code]) => code.startsWith('OFST6'))).toEqual([
    ['OFST6030CH', 'res'],
    ['OFST6030DE', 'yes'],
  ]);
});

it('`blank_cells` overrides what a blank does, and the result counts what was cleared', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST);
  expect((await firm.upload(`OFST020000,OFST010240\n${A},\n`, { blank_cells: 'keep' })).counts.values_cleared).toBe(0);
  expect((await firm.upload(`isin,launch_date\n${A},\n`)).counts.values_cleared).toBe(0);
  expect((await firm.upload(`isin,launch_date\n${A},\n`, { blank_cells: 'erase' })).counts.values_cleared).toBe(1);
  expect((await firm.row('openfunds', A))?.OFST010240).toBe('');
});

it('warns of an older file and of a fee that jumps tenfold, but not of an ordinary month', async () => {
  const firm = await hubFirm();
  const month = async (date: string, cost: string) =>
    rulesOf(await firm.upload(`${EMT.isin},${EMT.date},${EMT.ongoing}\n${A},${date},${cost}\n`)).filter((rule) =>
      rule.startsWith('upload.'),
    );
  await month('2026-08-31', '0.0015');
  expect(await month('2026-09-30', '0.0016')).toEqual([]);
  expect(await month('2026-10-31', '0.016')).toEqual(['upload.fee_jump']);
  expect(await month('2026-01-31', '0.015')).toEqual(['upload.older']);
});

it("a list's single EMT column is not blamed for the rest of the EMT", async () => {
  const firm = await hubFirm();
  const result = await firm.upload(LIST.replace('name\n', 'name,SRI\n').replaceAll('Larch\n', 'Larch,4\n'));
  expect([result.data_type, rulesOf(result)]).toEqual(['static_data', []]);
  expect((await firm.coverage())[0].data_types.length).toBeGreaterThan(1);
});

it("the firm's thresholds apply unless the upload brings its own", async () => {
  const firm = await hubFirm();
  await firm.call(putSettings, {
    body: { confidence_threshold: 0.7, quality_threshold: 100, enhancement_level: 'minimal' },
  });
  const incomplete = `isin,fund_name\n${A},Larch Global Equity\n`;
  expect(await firm.upload(incomplete)).toMatchObject({ success: true, below_quality_threshold: true });
  expect(await firm.upload(incomplete, { quality_threshold: '10' })).toMatchObject({ below_quality_threshold: false });
});

it("headers and file names stay text, even JavaScript's own", async () => {
  const firm = await hubFirm();
  const content = `isin,__proto__,constructor\n${A},x'); drop table funds; --,y\n`;
  const [result] = (await firm.uploadAll({ 'größe; a=b.csv': content })).file_results;
  expect(Object.keys(result.transformation_metadata.field_mappings.mappings)).toEqual([
    'isin',
    '__proto__',
    'constructor',
  ]);
  const original = await firm.attempt(getOriginal, { params: { id: result.import_id } });
  expect(original.text).toBe(content);
  expect(original.headers.get('content-disposition')).toBe(
    `attachment; filename="gr_e_a_b.csv"; filename*=UTF-8''gr%C3%B6%C3%9Fe%3B%20a%3Db.csv`,
  );
});

it('refuses more than 20 files, and a body that is cut off', async () => {
  const firm = await hubFirm();
  const many = Object.fromEntries(Array.from({ length: 21 }, (_, index) => [`${index}.csv`, LIST]));
  expect((await firm.attempt(uploadFiles, { params: detect, body: formOf(many) })).status).toBe(413);

  const whole = new Response(formOf({ 'first.csv': LIST, 'second.csv': LIST }));
  const headers = { 'content-type': whole.headers.get('content-type') ?? '' };
  const cut = await firm.attempt(uploadFiles, { params: detect, headers, body: (await whole.text()).slice(0, -100) });
  expect([cut.status, await firm.coverage()]).toEqual([400, []]);
});

it('tells a caller who asks of its progress, and then the result', async () => {
  const { text } = await (await hubFirm()).attempt(uploadFiles, {
    params: detect,
    body: formOf({ 'a.csv': LIST }),
    headers: { accept: PROGRESS_MEDIA_TYPE },
  });
  const lines = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.at(-2)).toEqual({ progress: { file: 0, stage: 'saving', rows: 2, total_rows: 2 } });
  expect(lines.at(-1).result.successful_files).toBe(1);
});

it('joins chunks in their order, refuses a gap, and deletes abandoned ones', async () => {
  const firm = await hubFirm();
  const [whole, gappy, abandoned] = [randomUUID(), randomUUID(), randomUUID()];
  const put = (id: string, index: number, body: string) =>
    firm.call(putChunk, { params: { id, index: String(index) }, body });
  await put(abandoned, 0, LIST);
  await (await database()).update(uploadChunks).set({ createdAt: sql`now() - interval '2 hours'` });
  await put(whole, 1, LIST.slice(50));
  await put(whole, 0, LIST.slice(0, 50));
  await put(gappy, 1, LIST);

  const chunked = JSON.stringify([whole, gappy].map((id) => ({ id, name: 'funds.csv', chunks: 2 })));
  const { file_results } = await firm.uploadAll({}, { chunked });
  expect(file_results).toMatchObject([
    { rows_inserted: 2 },
    { success: false, error: expect.stringContaining('1 of 2 parts') },
  ]);
  expect(await (await database()).$count(uploadChunks)).toBe(0);
});

it('the samples load with their planted mistakes', async () => {
  const { file_results } = await (await hubFirm()).call(loadSamples);
  expect(
    file_results.map(({ data_type, rows_inserted, ready_isins }) => [data_type, rows_inserted, ready_isins]),
  ).toEqual([
    ['static_data', 10, 0],
    ['emt_data', 9, 7],
    ['ept_data', 8, 7],
  ]);
});

it('a semicolon file is not split at the commas of a long quoted text', async () => {
  const firm = await hubFirm();
  const objective = Array(14).fill('Growth, income, and safety').join('\n');
  await firm.upload(`OFST020000;OFST010300\n${A};"${objective}"\n`);
  expect((await firm.row('openfunds', A))?.OFST010300).toBe(objective);
});
