import { listDisagreements, takeSide } from '@/lib/contract/endpoints/disagreements';
import { route } from '@/lib/http/route';
import { disagreementsOf, settleDisagreement } from '@/lib/share-classes/disagreements';

export const GET = route(listDisagreements, ({ actor, params, query }) =>
  disagreementsOf(actor, params.isin, query.rule),
);

export const POST = route(takeSide, async ({ actor, params, body }) => {
  await settleDisagreement(actor, params.isin, body.rule, body.choice);
  return { success: true as const };
});
