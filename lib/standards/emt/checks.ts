import { type Checks, error, type RowCheck, warning } from '../checks';
import type { Values } from '../conditions';
import {
  againstGeneration,
  atMost,
  excludes,
  filled,
  notAfter,
  notInFuture,
  notInPast,
  only,
  pairsOf,
} from '../row-checks';
import { watched } from './watched';

const rules: Checks['rules'] = {
  'emt.period_order': error(
    'A period ends before it begins',
    'Check both dates, and whether day and month were swapped.',
  ),
  'emt.review_date': error(
    "A UK review date does not fit its file's generation time",
    'The last review cannot be later than the file, nor the next one earlier. Correct the date.',
  ),
  'emt.cost_parts': error(
    'Costs exceed the total that includes them',
    'Check the scale of each. Ongoing costs include management and distribution fees.',
  ),
  'emt.net_above_gross': error('A net entry cost exceeds the gross one', 'Check whether the two were swapped.'),
  'emt.exit_cost': warning(
    'The typical exit cost exceeds the maximum',
    'Correct the typical or the maximum exit cost.',
  ),
  'emt.price_or_notional': error(
    'Both a reference price and a notional amount are given',
    'Keep the one on which the costs are based.',
  ),
  'emt.risk_indicator': error(
    'The target market has no risk indicator',
    "Enter the SRI, the SRRI, or the manufacturer's own or the Spanish risk class.",
  ),
  'emt.hierarchy': warning(
    'The target market admits a weaker client but not a stronger one',
    'Check both answers against the product approval.',
  ),
  'emt.retail_channel': warning(
    'A product not for retail clients is distributed to them',
    'Set the channel to P or N, or correct the investor type.',
  ),
};

/**
 * German and French property funds may be for private clients alone, so their investor types are no hierarchy.
 * Only Germany has a product category for them; a French one shows as no more than a French non-UCITS fund.
 */
const mayBePropertyFund = (values: Values): boolean =>
  values['00090'] === '04' || (values['00060'] === 'N' && values['00010']?.startsWith('FR') === true);

/** The workbook calls these blocks hierarchical. We take that to mean that no N follows a Y. */
const hierarchy = (...ids: string[]): RowCheck[] =>
  pairsOf(ids).map(([weaker, stronger]) => excludes('emt.hierarchy', [weaker, 'Y'], [stronger, 'N']));

const eitherOr = (price: string, notional: string): RowCheck => ({
  rule: 'emt.price_or_notional',
  id: notional,
  applies: filled(notional),
  fault: (values, { named }) =>
    price in values ? `${named(notional)} and ${named(price)} exclude each other.` : undefined,
});

/** Management and distribution fees do not overlap, so they count together. The other parts may overlap them. */
const costParts = (total: string, management: string, distribution: string, others: string[]): RowCheck[] => [
  atMost('emt.cost_parts', [management, distribution], [total]),
  only({ not: { field: management } }, atMost('emt.cost_parts', [distribution], [total])),
  ...others.map((part) => atMost('emt.cost_parts', [part], [total])),
];

const rowChecks: RowCheck[] = [
  ...costParts('07100', '07110', '07120', ['07105', '10000', '10010', '10020']),
  ...costParts('08030', '08050', '08060', ['08045', '10030', '10040', '10050']),
  atMost('emt.net_above_gross', ['07025'], ['07020']),
  atMost('emt.net_above_gross', ['08015'], ['08010']),
  atMost('emt.exit_cost', ['07080'], ['07050', '07070']),
  eitherOr('07150', '07155'),
  eitherOr('08110', '08120'),

  notAfter('emt.period_order', '08090', '08100'),
  notAfter('emt.period_order', '09090', '09100'),
  againstGeneration('emt.review_date', '09090', '00005'),
  againstGeneration('emt.review_date', '09100', '00005', -1),
  // The same two rules, for an export that is generated today.
  notInFuture('09090'),
  notInPast('09100'),

  ...hierarchy('01010', '01020', '01030').map((check) => ({
    ...check,
    applies: (values: Values) => check.applies(values) && !mayBePropertyFund(values),
  })),
  ...hierarchy('02010', '02020', '02030'),
  ...hierarchy('03010', '03020', '03040'),
  ...['06010', '06020', '06030', '06040'].map((id) => excludes('emt.retail_channel', ['01010', 'N'], [id, 'R', 'B'])),
];

export const checks: Checks = {
  rules,
  rowChecks,
  requirements: [
    {
      rule: 'emt.risk_indicator',
      ids: ['04010', '04020', '04030', '04040'],
      when: { field: '00006', equals: 'Y' },
      subject: 'All four risk indicators',
      although: 'one is required',
    },
    { rule: 'required.inferred', ids: ['00065'], when: { field: '05080', equals: 'H' }, although: 'it is expected' },
  ],
  watched,
  reviewDates: ['01000', '07160', '08100'],
};
