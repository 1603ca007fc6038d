import { listConflicts, settleConflicts } from '@/lib/contract/endpoints/conflicts';
import { route } from '@/lib/http/route';
import { openConflicts, settleMany } from '@/lib/share-classes/conflicts';

export const GET = route(listConflicts, ({ actor, query }) => openConflicts(actor, query));

export const POST = route(settleConflicts, async ({ actor, body }) => ({
  success: true as const,
  settled: await settleMany(actor, body),
}));
