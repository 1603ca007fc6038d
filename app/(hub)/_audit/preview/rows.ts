import type { ImportPreview } from '@/lib/contract/endpoints/audit';
import type { FindingView } from '@/lib/contract/schemas/quality';
import { splitKey } from '../../_parts/use-fields';

export type PreviewRow = ImportPreview['rows'][number];

/** `index` is the place of the column's cell in each row. */
export type PreviewColumn = ImportPreview['tables'][number]['columns'][number] & { index: number };

export type View = 'both' | 'transformed' | 'original';

export const isProblem = ({ severity }: FindingView): boolean => severity !== 'info';

/** Ignores the language: a finding may name the field with one, while its column has none. */
export function concerns({ field }: FindingView, column: PreviewColumn): boolean {
  const key = column.field?.key;
  return field.data_type === column.field?.data_type && (field.key === key || splitKey(field.key).base === key);
}

/** Moves the columns that these findings are about to the front, where a wide file needs no scrolling to them. */
export function findingsFirst(columns: PreviewColumn[], findings: FindingView[]): PreviewColumn[] {
  const faulty = new Set(columns.filter((column) => findings.some((finding) => concerns(finding, column))));
  return [...faulty, ...columns.filter((column) => !faulty.has(column))];
}
