import { expect, it } from 'vitest';
import * as XLSX from 'xlsx';
import { isinOf } from '@/bench/emt-file';
import { getPreview } from '@/lib/contract/endpoints/audit';
import { useDatabase } from '../support/database';
import { hubFirm } from './firm';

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
