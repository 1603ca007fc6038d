import { isinsIn } from '../facts';
import { mentions } from '../fold';
import type { GridRow } from '../table/class-tables';
import { cleanLabel, isLabel, type PrintedValue, suits } from './labels';

/** In a table of listings, a currency or a date is that of the listing. */
const LISTING = ['exchange|listing|trading|börse|bourse|borsa|bolsa|beurs|cotation|quotazione'];

const isinsOf = ({ cells }: GridRow): string[] => isinsIn(cells.join(' '));

/** The facts in the row that a table of share classes has for this one. */
export function factsInRow(grids: GridRow[][], isin: string): PrintedValue[] {
  return grids.flatMap(([header, ...rows]) => {
    const [row, rival] = rows.filter((it) => isinsOf(it).includes(isin));
    if (!header || !row || rival || isinsOf(row).length > 1 || mentions(header.cells.join(' '), LISTING)) return [];
    const facts = row.cells.map((value, at) => ({
      label: cleanLabel(header.cells[at] ?? ''),
      value,
      page: row.page ?? 1,
    }));
    return facts.filter(({ label, value }) => isLabel(label) && suits(label, value));
  });
}
