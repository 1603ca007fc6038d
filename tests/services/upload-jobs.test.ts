import { randomUUID } from 'node:crypto';
import { zipSync } from 'fflate';
import { expect, it, onTestFinished, vi } from 'vitest';
import { database } from '@/db/database';
import { uploadParts } from '@/db/schema/jobs';
import { eraseImport, listImports, undoImport } from '@/lib/contract/endpoints/imports';
import { cancelJob, getJob, getUpload, listJobs, runJobs } from '@/lib/contract/endpoints/jobs';
import { putChunk, uploadFiles } from '@/lib/contract/endpoints/uploads';
import { queueUpload } from '@/lib/imports/upload';
import { uploadJob } from '@/lib/imports/upload-job';
import { CUT_OFF } from '@/lib/jobs/failure';
import { JobRun, tryAgain } from '@/lib/jobs/job-run';
import { stopJobs, workOnJobs } from '@/lib/jobs/local';
import { jobRunner } from '@/lib/wiring/jobs';
import { writeKid } from '../pdf/kid';
import { useDatabase } from '../support/database';
import { send } from '../support/routes';
import { A, C, formOf, type HubFirm, hubFirm, LIST } from './firm';

useDatabase();

const ASYNC = { prefer: 'respond-async' };
const TWO_FILES = { 'first.csv': LIST, 'second.csv': `isin,fund_name\n${C},Larch Cash\n` };

const post = (firm: HubFirm, files, headers = {}, fields = {}) =>
  firm.attempt(uploadFiles, { params: { dataType: 'detect' }, body: formOf(files, fields), headers });
const errorsOf = ({ result }) => result.file_results.map(({ error }) => error);

async function withoutRunner() {
  await stopJobs();
  onTestFinished(() => void jobRunner());
}

const oneTurn = async ({ mayGoOn }) =>
  Object.assign((await JobRun.take()) as JobRun, { mayGoOn: () => mayGoOn }).run([uploadJob]);

it('an upload that does not wait is listed until it is done, and then has its result', async () => {
  const firm = await hubFirm();
  await withoutRunner();
  const { status, data, headers } = await post(firm, TWO_FILES, ASYNC);
  expect([status, headers.get('location')]).toEqual([202, `/api/uploads/${data.upload_id}`]);
  expect(await firm.onImport(getUpload, data.upload_id)).toMatchObject({ status: 'queued', result: null });
  expect((await firm.call(listJobs)).rows).toMatchObject([
    { title: 'first.csv, second.csv', files: Object.keys(TWO_FILES) },
  ]);

  await jobRunner().drain();
  expect(await firm.onImport(getUpload, data.upload_id)).toMatchObject({
    status: 'done',
    result: { successful_files: 2 },
  });
  expect([(await firm.call(listJobs)).total, await (await database()).$count(uploadParts)]).toEqual([0, 0]);
});

it('an undo that does not wait is a job too', async () => {
  const firm = await hubFirm();
  const params = { id: (await firm.upload(LIST)).import_id };
  const { data } = await firm.attempt(undoImport, { params, headers: ASYNC });
  await workOnJobs();
  expect(await firm.onImport(getJob, data.job_id)).toMatchObject({ kind: 'undo', title: 'funds.csv', status: 'done' });
  expect(await firm.coverage()).toEqual([]);
});

it("a repeated key gives the first answer, is refused with other files, and is one firm's own", async () => {
  const [firm, other, key] = [await hubFirm(), await hubFirm(), { 'idempotency-key': 'night-run' }];
  const [first, second] = await Promise.all([post(firm, TWO_FILES, key), post(firm, TWO_FILES, key)]);
  expect(second.data).toEqual(first.data);
  expect((await post(firm, { ...TWO_FILES, 'second.csv': LIST }, key)).status).toBe(422);
  expect((await post(firm, TWO_FILES, key, { blank_cells: 'erase' })).status).toBe(422);
  expect((await firm.call(listImports)).total).toBe(2);
  expect((await post(other, { 'own.csv': LIST }, key)).data.file_results).toMatchObject([{ filename: 'own.csv' }]);
  expect(await (await database()).$count(uploadParts)).toBe(0);
});

it('a repeated key needs its chunks only once', async () => {
  const [firm, id] = [await hubFirm(), randomUUID()];
  await firm.call(putChunk, { params: { id, index: '0' }, body: LIST });
  const again = () =>
    post(firm, {}, { 'idempotency-key': id }, { chunked: JSON.stringify([{ id, name: 'a.csv', chunks: 1 }]) });
  const { data } = await again();
  expect([data.successful_files, (await again()).data]).toEqual([1, data]);
});

it('without a key, the retry of an upload whose answer was lost is not stored twice', async () => {
  const firm = await hubFirm();
  const files = [{ name: 'funds.csv', read: async () => Buffer.from(LIST) }];
  await queueUpload(firm.admin, { dataType: 'detect', files, fields: {} });
  await workOnJobs();
  expect(await firm.upload(LIST)).toMatchObject({ rows_inserted: 2 });
  expect((await firm.call(listImports)).total).toBe(1);
  await firm.upload(LIST);
  expect((await firm.call(listImports)).total, 'once answered, the same file is a new upload').toBe(2);
});

it('a cancelled upload tells which files it had saved, and keeps none of the others', async () => {
  const firm = await hubFirm();
  await withoutRunner();
  const id = (await post(firm, TWO_FILES, ASYNC)).data.upload_id;
  await oneTurn({ mayGoOn: false });
  expect(await firm.onImport(cancelJob, id)).toMatchObject({ status: 'cancelled' });
  await jobRunner().drain();
  expect(errorsOf(await firm.onImport(getUpload, id))).toEqual([null, expect.stringContaining('cancelled')]);
  expect([(await firm.coverage()).length, await (await database()).$count(uploadParts)]).toEqual([2, 0]);
});

it('small files share a turn, which ends with the first that fails', async () => {
  const firm = await hubFirm();
  await withoutRunner();
  const files = {
    ...TWO_FILES,
    'broken.pdf': '%PDF-1.7 and no more',
    'last.csv': `isin,fund_name\n${C},Larch Money\n`,
  };
  const id = (await post(firm, files, ASYNC)).data.upload_id;
  await oneTurn({ mayGoOn: true });
  expect((await firm.call(listImports)).rows.map(({ filename }) => filename)).toEqual(['second.csv', 'first.csv']);
  await oneTurn({ mayGoOn: true });
  expect(errorsOf(await firm.onImport(getUpload, id))).toEqual([null, null, expect.stringContaining('PDF'), null]);
  expect(JSON.stringify(await firm.coverage())).toContain('Larch Money');
});

it.each([1, 2, 3])('a PDF that was read ahead is saved once and in its place, %i to a turn', async (most) => {
  const firm = await hubFirm();
  await withoutRunner();
  const kid = async (isin) => (await writeKid({ isin })).save();
  const [first, second] = [await kid(A), await kid(C)];
  const members = {
    'a.pdf': first,
    'b.pdf': Buffer.from('%PDF-1.7'),
    'c.pdf': second,
    'd.pdf': first,
    'e.pdf': second,
  };
  const id = (await post(firm, { 'kids.zip': zipSync(members).slice() }, ASYNC)).data.upload_id;
  for (let run = await JobRun.take(); run; run = await JobRun.take()) {
    let begun = 0;
    await Object.assign(run, { mayGoOn: () => ++begun < most }).run([uploadJob]);
  }
  expect(errorsOf(await firm.onImport(getUpload, id))).toEqual([
    null,
    expect.stringContaining('damaged'),
    null,
    null,
    null,
  ]);
  const { rows } = await firm.call(listImports);
  expect(rows.map(({ filename }) => filename)).toEqual(['e.pdf', 'd.pdf', 'c.pdf', 'a.pdf']);
});

it('a file that kills the server each time fails by that cause, and the next is imported', async () => {
  const firm = await hubFirm();
  await withoutRunner();
  const id = (await post(firm, TWO_FILES, ASYNC)).data.upload_id;
  for (const _ of [1, 2, 3]) await tryAgain((await JobRun.take()) as JobRun, CUT_OFF);
  await jobRunner().drain();
  expect(errorsOf(await firm.onImport(getUpload, id))).toEqual([CUT_OFF.detail, null]);
});

it("erasing an import erases what its upload's result quoted of it", async () => {
  const firm = await hubFirm();
  const id = (await post(firm, { 'funds.csv': LIST }, ASYNC)).data.upload_id;
  await workOnJobs();
  const { result } = await firm.onImport(getUpload, id);
  expect(JSON.stringify(result)).toContain('LU9000000018');
  await firm.onImport(eraseImport, result.file_results[0].import_id);
  expect(JSON.stringify(await firm.onImport(getUpload, id))).not.toMatch(/LU9000000018|Larch/);
});

it('the cron route works on what is left, for the holder of its secret', async () => {
  const firm = await hubFirm();
  await withoutRunner();
  await post(firm, TWO_FILES, ASYNC);
  jobRunner();
  vi.stubEnv('CRON_SECRET', 'a-secret-of-this-test');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await send(runJobs, { token: 'another' })).status).toBe(401);
  expect((await send(runJobs, { token: 'a-secret-of-this-test' })).status).toBe(200);
  expect(await firm.coverage()).toHaveLength(3);
});
