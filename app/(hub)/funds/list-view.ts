import { z } from 'zod';
import { type CoverageQuery, coverageQuery } from '@/lib/contract/endpoints/coverage';
import { keyedBy } from '@/lib/standards/registry';

export const PAGE_SIZE = 50;

const { shape } = coverageQuery;

/** The list's filters, order and page, read from the URL. An invalid parameter is ignored. */
const listView = z.object({
  search: shape.search.refine((text) => !text?.includes('\0')).catch(undefined),
  ...keyedBy('dataType', ({ dataType }) => shape[dataType].catch(undefined)),
  sort: shape.sort.catch('isin'),
  direction: shape.direction.catch('asc'),
  offset: shape.offset.catch(0),
});
export type ListView = z.infer<typeof listView>;

export const viewFrom = (params: object): ListView => listView.parse(params);

export const pageOf = (view: ListView): Omit<CoverageQuery, 'universe'> => ({ ...view, limit: PAGE_SIZE });

const USUAL: Record<string, unknown> = viewFrom({});

export function listAddress(view: Partial<ListView>): string {
  const given = Object.entries(view).filter(([name, value]) => value && value !== USUAL[name]);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `/funds?${query}` : '/funds';
}
