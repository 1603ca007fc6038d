import { type Contribution, emptyContribution } from '@/lib/record/contribution';
import { fold } from '@/lib/record/fold';
import type { FundRecord } from '@/lib/record/types';
import type { StandardId } from '@/lib/standards/types';

export const ISIN = 'LU9000000018';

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

export const folded = (...contributions: Contribution[]) =>
  fold(ISIN, contributions, null).records[contributions[0].standard] as FundRecord;
