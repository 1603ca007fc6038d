import { offersFor } from '@/lib/check/offers';
import { shareClassAsOf } from '@/lib/record/fold';
import { intoRows, type RecordRow } from '@/lib/record/rows';
import { selectRecords } from '@/lib/record/select';
import { emptyRecord, type FundRecord, isClosed, type ShareClass } from '@/lib/record/types';
import { fieldOf } from '@/lib/standards/fields';
import { SWITCHES } from '@/lib/standards/sections';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import type { RowForm } from './types';

/** A record to complete: the name, the currency, and the facts that mean the same in another standard. */
function templateFor(shareClass: ShareClass, standard: StandardId): FundRecord {
  const identifies = (id: string): boolean =>
    STANDARDS[standard].roles.names.includes(id) || fieldOf(standard, id).type === 'currency';
  const offers = offersFor(shareClass, standard).filter(
    ({ fieldId, relation }) => relation === 'same' || identifies(fieldId),
  );
  return {
    ...emptyRecord(standard, shareClass.isin),
    values: Object.fromEntries(offers.map(({ fieldId, value }) => [fieldId, value])),
  };
}

function hasPeriodCosts(standard: StandardId, { values }: RecordRow): boolean {
  const { fields, roles } = STANDARDS[standard];
  const isOff = SWITCHES[standard].some(
    ({ id, sections }) => sections.includes(roles.periodSection ?? '') && values[id] === 'N',
  );
  const isCost = ({ id, section, type }: (typeof fields)[number]): boolean =>
    section === roles.periodSection && type === 'decimal' && id in values;
  return !isOff && fields.some(isCost);
}

/** A closed share class says so where the standard can. Where it has periods, only those with costs still go out. */
function closedRows(standard: StandardId, rows: RecordRow[], closedFrom: string): RecordRow[] {
  const { roles, exports } = STANDARDS[standard];
  if (exports?.closure) {
    const { statusId, status, dateId } = exports.closure;
    for (const { values, flagged } of rows) {
      Object.assign(values, { [statusId]: status, [dateId]: closedFrom });
      for (const id of [statusId, dateId]) delete flagged[id];
    }
  }
  return roles.periodSection ? rows.filter((row) => hasPeriodCosts(standard, row)) : rows;
}

/**
 * The rows that a share class has in an export of that day. Without a record in the standard, they are a template.
 * They are made in place, so the record must not be used afterwards.
 */
export function exportRowsOf(
  shareClass: ShareClass,
  { standard, period, listings }: RowForm,
  day: string,
): RecordRow[] {
  const record = shareClass.records[standard];
  const closed = isClosed(shareClass, day);
  const records = record
    ? selectRecords(shareClass, standard, { asOf: day, period, listings })
    : [templateFor(shareClassAsOf(shareClass, day), standard)];
  const rows = records.flatMap((each) => intoRows(each, closed));
  // Which sections to report is for whoever completes the template to say.
  if (!record) for (const { values } of rows) for (const { id } of SWITCHES[standard]) delete values[id];
  return closed && shareClass.closedFrom ? closedRows(standard, rows, shareClass.closedFrom) : rows;
}
