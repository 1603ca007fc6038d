import type { FundRecordView, RecordCell } from '@/lib/contract/endpoints/funds';
import { mentions } from '../../_parts/wording';

export type Section = FundRecordView['sections'][number];

const hasValue = ({ value }: RecordCell): boolean => value !== null;
const hasFinding = ({ findings }: RecordCell): boolean => findings.length > 0;

export const CELL_FILTERS = [
  {
    label: 'In use',
    keeps: (cell: RecordCell) => hasValue(cell) || hasFinding(cell) || cell.required || cell.offer !== null,
  },
  { label: 'Required', keeps: ({ required }: RecordCell) => required },
  { label: 'With values', keeps: hasValue },
  { label: 'With findings', keeps: hasFinding, opensAll: true },
  { label: 'All fields', keeps: () => true },
] as const;

export type CellFilter = (typeof CELL_FILTERS)[number];

export const cellsOf = ({ sections }: FundRecordView): RecordCell[] => sections.flatMap(({ cells }) => cells);

export const faultsIn = ({ cells }: Section): number =>
  cells.filter(({ findings }) => findings.some(({ severity }) => severity !== 'info')).length;

/** A search ignores the filter, since users often look for a field that is still empty. */
export function shownSections({ sections }: FundRecordView, { keeps }: CellFilter, search: string): Section[] {
  const isShown = (cell: RecordCell): boolean =>
    search.trim() ? mentions(search, cell.field.label, cell.field.code, cell.value) : keeps(cell);
  return sections
    .map((section) => ({ ...section, cells: section.cells.filter(isShown) }))
    .filter(({ cells }) => cells.length > 0);
}

/** The value stored under exactly this field. An edit sends it as `expected`, to detect a colleague's change. */
export const storedValue = ({ value, source, shared }: RecordCell): string | null =>
  source === 'product' || shared ? null : value;
