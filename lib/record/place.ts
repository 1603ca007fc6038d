import type { ColumnPlan, ImportPlan, TablePlan } from '@/lib/map/plan';
import { columnLetter } from '@/lib/read/column-names';
import { fieldOf } from '@/lib/standards/fields';
import type { StandardId } from '@/lib/standards/types';
import type { Origin } from './contribution';

/** A row's place in words: "row 7", with its sheet where the file has several tables, or a PDF's page. */
export function placeOf({ tables, document }: ImportPlan, origin?: Origin): string {
  if (!origin) return 'the file';
  if (document && document !== 'table')
    return tables.length > 1 ? `${document} ${origin.table + 1}` : `the ${document}`;
  const table = tables[origin.table];
  const row = `${table?.transposed ? 'column' : 'row'} ${origin.row}`;
  if (origin.page) return `page ${origin.page}, ${row}`;
  return tables.length > 1 && table?.sheet ? `sheet "${table.sheet}", ${row}` : row;
}

/** The column that fills a field of a record, whose id may have gained a country or language from its row. */
export function columnFor({ columns }: TablePlan, standard: StandardId, id: string): ColumnPlan | undefined {
  const filling = (wanted: string): ColumnPlan | undefined =>
    columns.find(({ outlets }) => outlets.some(({ target }) => target.standard === standard && target.id === wanted));
  return filling(id) ?? filling(fieldOf(standard, id).baseId);
}

/** As much of a plan as says where a field stands in a table. */
export interface Place {
  table: Pick<TablePlan, 'sheet' | 'transposed'>;
  column?: Pick<ColumnPlan, 'name' | 'letter'> & { page?: number; quote?: string };
}

/** The keys under which `placesOf` may have a field of a record, best first. The last gives the table alone. */
export const placeKeys = (table: number, standard: StandardId, id: string): string[] => [
  `${table} ${standard} ${id}`,
  `${table} ${standard} ${fieldOf(standard, id).baseId}`,
  `${table}`,
];

/** Each `Place` as JSON text, so that the database can pick one out without reading the others. */
export function placesOf({ tables }: ImportPlan): Record<string, string> {
  const places: Record<string, string> = {};
  for (const [index, { sheet, transposed, columns }] of tables.entries()) {
    const table = { sheet, transposed };
    places[index] = JSON.stringify({ table } satisfies Place);
    for (const { name, letter, fact, outlets } of columns) {
      const place: Place = { table, column: { name, letter, page: fact?.page, quote: fact?.quote } };
      for (const { target } of outlets) places[`${index} ${target.standard} ${target.id}`] ??= JSON.stringify(place);
    }
  }
  return places;
}

/** A cell's address as a spreadsheet shows it, such as D7. */
export const cellAddress = (
  { transposed }: Place['table'],
  { letter }: Pick<ColumnPlan, 'letter'>,
  { row }: Origin,
): string => (transposed ? `${columnLetter(row - 1)}${letter}` : `${letter}${row}`);
