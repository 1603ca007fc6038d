import { and, eq } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { records } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import { ALL_TRAITS, type DataType, type RegisteredTraits } from '@/lib/standards/registry';
import { isBegun } from '@/lib/store/sql';

/** The standards that a firm's pages list: the usual ones, and the others once it has begun a record in them. */
export async function listedStandards(tx: Database, firmId: string): Promise<RegisteredTraits[]> {
  const listed: RegisteredTraits[] = [];
  for (const traits of ALL_TRAITS) {
    const begun = tx
      .select({ isin: records.isin })
      .from(records)
      .where(and(eq(records.firmId, firmId), eq(records.standard, traits.id), isBegun))
      .limit(1);
    if (!traits.isListedOnceUsed || (await begun).length > 0) listed.push(traits);
  }
  return listed;
}

export async function listedDataTypes({ firmId }: Actor): Promise<{ data_types: DataType[] }> {
  const listed = await inFirm(firmId, (tx) => listedStandards(tx, firmId));
  return { data_types: listed.map(({ dataType }) => dataType) };
}
