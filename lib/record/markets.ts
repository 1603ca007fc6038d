import { holds } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';
import { type Contribution, filledIds } from './contribution';
import type { FundRecord } from './types';

// An EPT may give an ISIN one row for the EU and another for the UK, in one file or in two. Each of those rows is
// silent about the other's fields.

const VERSION = '00001';
const UK_ONLY = { [VERSION]: 'V21UK' };
const UK_DELIVERY = '08010';

const eptIds = (test: (field: Field) => boolean): Set<string> =>
  new Set(STANDARDS.ept.fields.filter(test).map(({ id }) => id));
const UK_IDS = eptIds(({ section }) => section.startsWith('uk'));
const EU_IDS = eptIds(({ id, blankWhen }) => !UK_IDS.has(id) && blankWhen !== undefined && holds(blankWhen, UK_ONLY));

const among = (ids: string[], market: Set<string>): string[] =>
  ids.filter((id) => market.has(fieldOf('ept', id).baseId));

const isUkOnly = ({ values }: Contribution | FundRecord): boolean => values[VERSION] === UK_ONLY[VERSION];

function silentIds(row: Contribution, elsewhere: { eu: boolean; uk: boolean }): string[] {
  if (isUkOnly(row)) return elsewhere.eu ? [VERSION, ...among(row.cleared, EU_IDS)] : [];
  return elsewhere.uk && !(UK_DELIVERY in row.values) ? among(row.cleared, UK_IDS) : [];
}

/** For each of one file's rows of an ISIN, the fields that it leaves to the other market's row. */
export function otherMarketIn(rows: Contribution[]): (row: Contribution) => string[] {
  const eu = !rows.every(isUkOnly);
  const uk = rows.some(({ standard, values }) => standard === 'ept' && UK_DELIVERY in values);
  return (row) => silentIds(row, { eu, uk });
}

/** The fields that a row leaves to the other market's file, whose values the record holds. */
export function otherMarketOf(record: FundRecord, row: Contribution): string[] {
  if (row.standard !== 'ept') return [];
  const kept = isUkOnly(row) && !isUkOnly(record) ? filledIds(record).filter((id) => !(id in row.values)) : [];
  const eu = among(kept, EU_IDS).some((id) => !record.fromDocument.includes(id));
  return silentIds(row, { eu, uk: record.ukApart ?? false });
}

/** Notes whether the UK's fields came in a row of their own. If they came with the EU's, a later blank clears them. */
export function noteMarket(record: FundRecord, row: Contribution): void {
  if (row.standard !== 'ept') return;
  if (isUkOnly(row)) record.ukApart = true;
  else if (record.ukApart && UK_DELIVERY in row.values) delete record.ukApart;
}
