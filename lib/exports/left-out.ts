import { checkRecord } from '@/lib/check/check-record';
import type { LeftOut } from '@/lib/contract/endpoints/exports';
import { isBegun } from '@/lib/record/begun';
import { recordAsOf } from '@/lib/record/fold';
import { selectRecords } from '@/lib/record/select';
import { isClosed, type ShareClass } from '@/lib/record/types';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import type { RowForm } from './types';

const MOST_NAMED = 3;

export const unknownIsin = (isin: string): LeftOut => ({
  isin,
  cause: 'unknown',
  reason: 'Nothing has been uploaded for this ISIN.',
});

export const withoutData = (isin: string, standard: StandardId): LeftOut => ({
  isin,
  cause: 'no_data',
  reason: `It has no ${STANDARDS[standard].name} data.`,
});

/** Why a share class that is in scope has no row. */
export function withoutRows(shareClass: ShareClass, { standard, period }: RowForm, day: string): LeftOut {
  const { isin, closedFrom } = shareClass;
  if (period)
    return { isin, cause: 'no_period', reason: `It has no ex-post costs for a period that ends in ${period}.` };
  if (!isClosed(shareClass, day)) return withoutData(isin, standard);
  const costs = STANDARDS[standard].roles.periodSection ? ', and has no ex-post costs' : '';
  return { isin, cause: 'closed', reason: `It is closed from ${closedFrom}${costs}.` };
}

/** Why a share class is not Ready for this file, if it is not. */
export function notReady(
  shareClass: ShareClass,
  { standard, version, period, listings }: RowForm,
  day: string,
): LeftOut | undefined {
  const ofRows = selectRecords(shareClass, standard, { asOf: day, period, listings }).flatMap(
    (record) =>
      checkRecord({ ...shareClass, records: { [standard]: record } }, standard, day, undefined, version).blockers,
  );
  const blockers = [...new Set(ofRows)];
  if (blockers.length === 0) return undefined;
  const record = shareClass.records[standard];
  if (record && !isBegun(recordAsOf(record, day))) return withoutData(shareClass.isin, standard);
  const named = blockers.slice(0, MOST_NAMED).map((id) => fieldOf(standard, id).label);
  const more = blockers.length > MOST_NAMED ? ` and ${blockers.length - MOST_NAMED} more` : '';
  return { isin: shareClass.isin, cause: 'not_ready', reason: `It is not Ready: see ${named.join(', ')}${more}.` };
}
