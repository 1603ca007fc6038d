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

/** A cell's address as a spreadsheet shows it, such as D7. */
export const cellAddress = ({ transposed }: TablePlan, { letter }: ColumnPlan, { row }: Origin): string =>
  transposed ? `${columnLetter(row - 1)}${letter}` : `${letter}${row}`;
