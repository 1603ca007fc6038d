import { offersFor } from '@/lib/check/offers';
import { intoRows } from '@/lib/record/rows';
import { emptyRecord, type FundRecord, isClosed, type ShareClass } from '@/lib/record/types';
import type { Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { SWITCHES } from '@/lib/standards/sections';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';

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

/**
 * The rows that a share class has in an export. Without a record in that standard, they are a template.
 * They are made in place, so the record must not be used afterwards.
 */
export function exportRowsOf(shareClass: ShareClass, standard: StandardId, today: string): Values[] {
  const record = shareClass.records[standard];
  const rows = intoRows(record ?? templateFor(shareClass, standard), isClosed(shareClass, today)).map(
    ({ values }) => values,
  );
  // Which sections to report is for whoever completes the template to say.
  if (!record) for (const values of rows) for (const { id } of SWITCHES[standard]) delete values[id];
  return rows;
}
