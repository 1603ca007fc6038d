import { sql } from 'drizzle-orm';
import { changeFirm, database } from '@/db/database';
import { records } from '@/db/schema/hub';
import type { Chore } from '@/lib/jobs/kind';
import { batchesOf } from '@/lib/runtime/batches';
import { todayUtc } from '@/lib/standards/calendar';
import { recordStoreOf } from '@/lib/store/database-store';
import { markChanged } from '@/lib/store/firm-state';
import { fullUpdateOf } from '@/lib/store/updates';
import { EDIT_BATCH } from './edits';

/** Lists and the search index hold one name and fund LEI for each ISIN, so a pending one must be stored on its day. */
export const applyDueRenames: Chore = {
  name: 'apply-due-renames',
  async run() {
    const due = await (await database())
      .select({ firmId: records.firmId, isins: sql<string>`string_agg(distinct ${records.isin}, ',')` })
      .from(records)
      .where(sql`${records.upcoming} is not null and exists (
        select from json_to_recordset(${records.upcoming}) as u("from" date, renames boolean)
        where renames and "from" <= ${todayUtc()}::date)`)
      .groupBy(records.firmId);
    for (const { firmId, isins } of due) {
      for (const batch of batchesOf(isins.split(','), EDIT_BATCH)) {
        await changeFirm(firmId, async (tx) => {
          const store = recordStoreOf(tx, firmId);
          await store.save((await store.shareClasses(batch)).map((shareClass) => fullUpdateOf(shareClass)));
          await markChanged(tx, firmId, false);
        });
      }
    }
  },
};
