import { desc, eq } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { activity } from '@/db/schema/accounts';
import type { ActivityAction } from '@/lib/contract/activity-actions';
import type { ActivityPage } from '@/lib/contract/endpoints/firms';
import type { Actor } from './authorize';

export type { ActivityAction };

/** Takes the transaction of the change itself, so that the two are saved or lost together. */
export async function logActivity(
  tx: Database,
  actor: Pick<Actor, 'firmId' | 'name'>,
  action: ActivityAction,
  detail: Record<string, string | number>,
): Promise<void> {
  await tx.insert(activity).values({ firmId: actor.firmId, who: actor.name, action, detail });
}

/** Newest first. */
export function listActivity({ firmId }: Actor, page: { limit: number; offset: number }): Promise<ActivityPage> {
  return inFirm(firmId, async (tx) => {
    const isOwn = eq(activity.firmId, firmId);
    const rows = await tx
      .select()
      .from(activity)
      .where(isOwn)
      .orderBy(desc(activity.id))
      .limit(page.limit)
      .offset(page.offset);
    return {
      rows: rows.map(({ id, who, action, detail, createdAt }) => ({
        id,
        who,
        action: action as ActivityAction,
        detail,
        at: createdAt.toISOString(),
      })),
      total: await tx.$count(activity, isOwn),
    };
  });
}
