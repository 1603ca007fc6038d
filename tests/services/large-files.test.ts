import { eq, sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import * as XLSX from 'xlsx';
import { isinOf } from '@/bench/emt-file';
import { FEE, feeOf, openfundsMonth } from '@/bench/openfunds-file';
import { database, inFirm } from '@/db/database';
import { contributions, imports } from '@/db/schema/hub';
import { getPreview, rerunImport } from '@/lib/contract/endpoints/audit';
import { getHistory } from '@/lib/contract/endpoints/funds';
import { eraseImport, undoImport } from '@/lib/contract/endpoints/imports';
import { PROGRESS_MEDIA_TYPE, uploadFiles } from '@/lib/contract/endpoints/uploads';
import { recordStoreOf, wireStore } from '@/lib/store/database-store';
import { BATCH_BYTES, pagesOf } from '@/lib/store/record-store';
import { fullUpdateOf } from '@/lib/store/updates';
import { overWire } from '@/lib/store/wire';
import { useDatabase } from '../support/database';
import { formOf, hubFirm } from './firm';

useDatabase();

it('the answer for a workbook of very many sheets describes each layout once', async () => {
  const firm = await hubFirm();
  const header = ['OFST020000', ...Array.from({ length: 50 }, (_, n) => `OFST9000${10 + n}`)];
  const book = XLSX.utils.book_new();
  for (let n = 0; n < 100; n++) {
    const row = header.map((_, column) => (column ? 'text' : isinOf(n)));
    XLSX.utils.book_append_sheet(
      book,
      XLSX.utils.aoa_to_sheet([header.with(1, n < 99 ? header[1] : 'OFST010110'), row]),
      `S${n}`,
    );
  }
  const result = await firm.upload(XLSX.write(book, { type: 'buffer', bookType: 'xlsx' }));
  expect(result).toMatchObject({ rows_inserted: 100, columns_not_listed: 5100 - 52 });
  expect(Object.keys(result.transformation_metadata.field_mappings.mappings)).toEqual([...header, 'OFST010110']);

  const { tables } = await firm.onImport(getPreview, result.import_id, { query: { limit: '2', offset: '10' } });
  expect(tables.flatMap(({ columns }, index) => (columns.length > 0 ? [index] : []))).toEqual([10, 11]);
});

it('months of a wide file are stored small, traced without their plans, and can be undone, run again and erased', async () => {
  const [firm, db, ROWS] = [await hubFirm(), await database(), 20];
  const months = [0, 1, 2].map((month) => openfundsMonth(ROWS, month * 10));
  const ids: string[] = [];
  for (const month of months) ids.push((await firm.upload(month)).import_id);
  const bytesOf = async (id: string) => {
    const bytes = sql`sum(octet_length(${contributions.contribution}::text))`.mapWith(Number);
    return (await db.select({ bytes }).from(contributions).where(eq(contributions.importId, id)))[0]?.bytes;
  };
  const rowBytes = months[2].length - months[2].indexOf('\n');
  expect(await bytesOf(ids[2])).toBeLessThan(rowBytes);

  const fees = async () => (await firm.exported('openfunds')).map((row) => row[FEE]);
  await firm.onImport(undoImport, ids[0]);
  await firm.onImport(rerunImport, ids[0], { body: {} });
  await firm.onImport(eraseImport, ids[0]);
  expect(new Set(await fees())).toEqual(new Set([feeOf(0, 20)]));
  expect(await bytesOf(ids[2])).toBeLessThan(rowBytes);

  // The older import is as 0.1.0 left it, and the newer has lost its plan.
  await db.update(imports).set({ places: null }).where(eq(imports.id, ids[1]));
  await db.update(imports).set({ plan: sql`'null'` }).where(eq(imports.id, ids[2]));
  const query = { data_type: 'static_data', field: FEE };
  const { entries } = await firm.call(getHistory, { params: { isin: isinOf(0) }, query });
  const cell = expect.stringMatching(/^[A-Z]+2$/);
  expect(entries).toMatchObject([20, 10].map((month) => ({ value: feeOf(0, month), header: FEE, cell })));
});

it('long texts make batches shorter, on the way in and out', async () => {
  const [firm, isins] = [await hubFirm(), Array.from({ length: 150 }, (_, n) => isinOf(n))];
  const text = 'Growth and income. '.repeat(1600).trim();
  const csv = ['OFST020000,OFST010300', ...isins.map((isin) => `${isin},${text}`)].join('\n');
  const { text: lines } = await firm.attempt(uploadFiles, {
    params: { dataType: 'detect' },
    body: formOf({ 'long.csv': csv }),
    headers: { accept: PROGRESS_MEDIA_TYPE },
  });
  expect(lines.match(/"stage":"saving"/g)).toHaveLength(2);

  const { firmId } = firm.admin;
  await inFirm(firmId, async (tx) => {
    const store = recordStoreOf(tx, firmId);
    const pages = [];
    for await (const page of pagesOf(isins, store.shareClassPage)) pages.push(page.items.map(({ isin }) => isin));
    expect([pages.length, pages.flat()]).toEqual([2, isins]);

    const sizes: number[] = [];
    const counting = overWire({
      ...wireStore(tx, firmId),
      save: async ({ records }) => void sizes.push(records.documents.length),
    });
    await counting.save((await store.shareClasses(isins)).map((shareClass) => fullUpdateOf(shareClass)));
    expect(sizes).toEqual([
      expect.toSatisfy((size: number) => size < BATCH_BYTES + 2 * text.length),
      expect.any(Number),
    ]);
  });
});
