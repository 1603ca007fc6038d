import { z } from 'zod';
import { endpoint } from '../endpoint';
import { done, isinText } from '../schemas/fields';
import { finding } from '../schemas/quality';

/** The rules of the findings that say that two sources, or two rows of one file, disagree. */
export const DISAGREEMENT_RULES = [
  'document.disagrees',
  'standards.disagree',
  'standards.sum',
  'record.conflict',
  'fund.disagrees',
  'row.repeated',
] as const;

const common = { tag: 'Funds', access: 'member', params: z.object({ isin: isinText }) } as const;
const rule = z.enum(DISAGREEMENT_RULES);
export type DisagreementRule = z.infer<typeof rule>;

export const disagreement = finding
  .extend({
    choices: z.array(
      z.object({ id: z.string(), label: z.string(), effect: z.string().describe('All that it writes') }),
    ),
  })
  .meta({ id: 'Disagreement' });
export type DisagreementView = z.infer<typeof disagreement>;

export const listDisagreements = endpoint({
  ...common,
  method: 'GET',
  path: '/api/funds/{isin}/disagreements',
  summary: 'The findings of one rule that two sources disagree, each with the ways to settle it',
  query: z.object({ rule }),
  answer: z.object({ rows: z.array(disagreement), total: z.number().int() }),
});

export const takeSide = endpoint({
  ...common,
  method: 'POST',
  path: '/api/funds/{isin}/disagreements',
  summary: 'Settle a disagreement. It stays settled until either source says something new',
  description: 'If a value has changed since the choice was listed, the answer is 409 and nothing is saved.',
  body: z.object({ rule, choice: z.string().max(64).describe("A choice's `id`") }),
  answer: done,
});
