import { z } from 'zod';
import { coverageQuery, type FundListRequest } from '@/lib/contract/endpoints/coverage';
import { type ColumnName, columnName, KEY_COLUMNS } from '@/lib/contract/schemas/columns';
import { type Selection, selectionFromText } from '@/lib/contract/schemas/selection';
import { keyedBy } from '@/lib/standards/registry';

export const PAGE_SIZE = 50;

const { shape } = coverageQuery;
const text = z.string().refine((it) => !it.includes('\0'));

/** The list's filters, order and page, read from the URL. An invalid parameter is ignored. */
const listView = z.object({
  search: text.trim().max(200).optional().catch(undefined),
  ...keyedBy('dataType', ({ dataType }) => shape[dataType].catch(undefined)),
  selection: text.optional().catch(undefined),
  /** `isin`, `fund_name` or a column's id. */
  sort: text.refine((id) => sortOf(id) !== undefined).catch('isin'),
  direction: shape.direction.catch('asc'),
  offset: shape.offset.catch(0),
});
export type ListView = z.infer<typeof listView>;

function sortOf(id: string): FundListRequest['sort'] | undefined {
  if (id === 'isin' || id === 'fund_name') return id;
  const [data_type, field] = id.split('.');
  return field ? columnName.safeParse({ data_type, field }).data : KEY_COLUMNS.find((fact) => fact.field === id);
}

export const viewFrom = (params: object): ListView => listView.parse(params);

/** Undefined if the address does not hold the selection itself. */
export function selectionIn({ selection = '{}' }: ListView): Selection | undefined {
  try {
    return selectionFromText(selection);
  } catch {
    return undefined;
  }
}

export const requestOf = (view: ListView, selection: Selection, columns: ColumnName[]): FundListRequest => ({
  ...view,
  selection,
  columns,
  sort: sortOf(view.sort) ?? 'isin',
  limit: PAGE_SIZE,
});

const USUAL: Record<string, unknown> = viewFrom({});

export function listAddress(view: Partial<ListView>): string {
  const given = Object.entries(view).filter(([name, value]) => value && value !== USUAL[name]);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `/funds?${query}` : '/funds';
}
