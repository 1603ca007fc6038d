import { type Contribution, type Entry, emptyContribution, type Source } from '@/lib/record/contribution';
import { fold } from '@/lib/record/fold';
import type { FundRecord } from '@/lib/record/types';
import type { StandardId } from '@/lib/standards/types';

export const ISIN = 'LU9000000018';

/** The day of every upload that names none. */
export const TODAY = '2026-12-15';

/** An empty string clears its field. */
const maker =
  (kind: Contribution['kind']) =>
  (standard: StandardId, cells: Record<string, string>, more: Partial<Contribution> = {}): Contribution => ({
    ...emptyContribution(kind, standard, ISIN),
    values: Object.fromEntries(Object.entries(cells).filter(([, value]) => value !== '')),
    cleared: Object.keys(cells).filter((id) => cells[id] === ''),
    ...more,
  });

export const row = maker('row');
export const edit = maker('edit');
export const pdf = (standard: StandardId, cells: Record<string, string>) =>
  maker('document')(standard, cells, { document: 'KID' });

export type Sent = Contribution | { contribution: Contribution; source: Partial<Source> };

export const from = (id: string, contribution: Contribution, more: Partial<Source> = {}): Sent => ({
  contribution,
  source: { id, ...more },
});

/** In this order, and from one source unless they name theirs. */
export const history = (...steps: Sent[]): Entry[] =>
  steps.map((step, index) => {
    const { contribution, source } = 'source' in step ? step : { contribution: step, source: {} };
    const id = contribution.kind === 'edit' ? 'edit' : 'layout:1';
    return { contribution, source: { id, position: index + 1, day: TODAY, ...source } };
  });

export function folded(...steps: Sent[]) {
  const entries = history(...steps);
  return fold(ISIN, entries, null).records[entries[0].contribution.standard] as FundRecord;
}
