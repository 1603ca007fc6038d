import { and, asc, eq, ne } from 'drizzle-orm';
import { changeFirm, type Database } from '@/db/database';
import { funds } from '@/db/schema/hub';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import { FundComparer, isFundLevel } from '@/lib/check/within-fund';
import { HubError } from '@/lib/contract/error';
import { contentOf } from '@/lib/record/contribution';
import type { Finding } from '@/lib/record/finding';
import { fundKeyOf } from '@/lib/record/fold';
import type { ShareClass } from '@/lib/record/types';
import type { DataType } from '@/lib/standards/types';
import { findShareClass, saveEdits, settledEdit, shareClassBatches } from './edits';
import { mustBeAsExpected } from './snapshot';
import { requestedField } from './views/fields';

/** The ISINs of the fund's other share classes: those with the same LEI. */
export async function siblingsOf(tx: Database, firmId: string, shareClass: ShareClass): Promise<string[]> {
  const key = fundKeyOf(shareClass);
  if (!key) return [];
  const rows = await tx
    .select({ isin: funds.isin })
    .from(funds)
    .where(and(eq(funds.firmId, firmId), eq(funds.fundKey, key), ne(funds.isin, shareClass.isin)))
    .orderBy(asc(funds.isin));
  return rows.map(({ isin }) => isin);
}

/** Where a share class says something else about its fund than the others do. */
export async function disagreementsWith(
  tx: Database,
  firmId: string,
  { records }: ShareClass,
  siblings: string[],
): Promise<Finding[]> {
  const comparer = new FundComparer();
  for await (const batch of shareClassBatches(tx, firmId, siblings))
    for (const sibling of batch) for (const record of Object.values(sibling.records)) comparer.compare(record);
  return Object.values(records).flatMap((record) => comparer.compare(record));
}

/** Gives a fund-level value of this share class to the fund's others. Returns how many had another. */
export function applyToFund(
  actor: Actor,
  isin: string,
  body: { data_type: DataType; field: string; expected?: string },
): Promise<number> {
  const { firmId } = actor;
  const field = requestedField(body.data_type, body.field);
  if (!isFundLevel(field)) throw new HubError(422, `${field.label} may differ between a fund's share classes.`);
  return changeFirm(firmId, async (tx) => {
    const shareClass = await findShareClass(tx, firmId, isin);
    if (!fundKeyOf(shareClass))
      throw new HubError(422, "Enter the fund's LEI first. It tells which share classes are the fund's.");
    const value = shareClass.records[field.standard]?.values[field.id];
    mustBeAsExpected(field, value ?? '', body.expected);
    if (value === undefined) throw new HubError(422, `${isin} has no valid value for ${field.label}.`);
    const edit = settledEdit(field, value, true);
    const differing: string[] = [];
    for await (const batch of shareClassBatches(tx, firmId, await siblingsOf(tx, firmId, shareClass))) {
      for (const { isin: other, records } of batch) {
        const record = records[field.standard];
        if (!record || field.id in record.flagged || contentOf(record, field.id) !== value) differing.push(other);
      }
    }
    await saveEdits(
      tx,
      actor,
      differing.map((other) => ({ isin: other, edit })),
      `Applied to the whole fund from ${isin}`,
    );
    if (differing.length > 0) await logActivity(tx, actor, 'edit', { field: field.label, isins: differing.length });
    return differing.length;
  });
}
