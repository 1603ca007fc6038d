import { readPdf } from '@/lib/read/pdf/read-pdf';
import { cellText, type SourceTable } from '@/lib/read/source';
import type { Paper } from './paper';

export async function rowsOf(table: SourceTable) {
  const rows = [];
  for await (const batch of table.batches()) rows.push(...batch);
  return rows;
}

/** Each document's values and their origins, by field id where there is one and else by label. */
export async function readDocuments(paper: Paper) {
  const source = await readPdf(await paper.save());
  return Promise.all(
    source.tables.map(async (table) => {
      const [row] = await rowsOf(table);
      const keys = table.columns.map(({ fact, header }) => fact?.target?.id ?? header);
      return {
        kind: source.document,
        leftOut: source.skipped.map(({ sheet, reason }) => `${sheet}: ${reason}`).join('\n'),
        values: Object.fromEntries(keys.map((key, index) => [key, cellText(row?.cells[index] ?? '')])),
        facts: Object.fromEntries(keys.map((key, index) => [key, table.columns[index]?.fact])),
      };
    }),
  );
}

export const readDocument = async (paper: Paper) => (await readDocuments(paper))[0];
