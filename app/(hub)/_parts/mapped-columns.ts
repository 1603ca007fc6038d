import type { ImportReport } from '@/lib/contract/schemas/import';
import type { MappingEntry } from '@/lib/contract/schemas/mapping';

export interface MappedColumn extends MappingEntry {
  /** The source header, made unique. */
  name: string;
}

/** Below this a suggestion is more likely wrong than right, and is not worth a note. */
const LEAST_OFFER = 0.5;

export const isMapped = ({ target_field }: MappingEntry): boolean => target_field !== null;

/** In the file's order, which the keys of an object lose when a header is a number. */
export function columnsOf({ transformation_metadata }: ImportReport): MappedColumn[] {
  const columns = Object.entries(transformation_metadata.field_mappings.mappings).map(([name, entry]) => ({
    ...entry,
    name,
  }));
  const sheets = [...new Set(columns.map(({ sheet }) => sheet))];
  return columns.sort(
    (a, b) =>
      sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) ||
      a.column.length - b.column.length ||
      a.column.localeCompare(b.column, 'en'),
  );
}

/** The columns with a suggestion for an unused field, whose confidence was too low to apply it. */
export function offeredColumns(report: ImportReport): MappedColumn[] {
  const columns = columnsOf(report);
  const taken = new Set(columns.map(({ sheet, target_code }) => `${sheet} ${target_code}`));
  return columns.filter((column) => {
    const [offer] = column.suggestions;
    const isOpen = !isMapped(column) && column.method !== 'user' && column.method !== 'saved';
    return isOpen && offer && offer.confidence >= LEAST_OFFER && !taken.has(`${column.sheet} ${offer.code}`);
  });
}
