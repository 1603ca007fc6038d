import type { Values } from '@/lib/standards/conditions';
import { filled, kindsFor, only, pairsOf, type RowCheck } from './kinds';

const { againstGeneration, atMost, excludes, named, notAfter, notInFuture, notInPast } = kindsFor('emt');

/**
 * German and French property funds may be for private clients alone, so their investor types are no hierarchy.
 * Only Germany has a product category for them; a French one shows as no more than a French non-UCITS fund.
 */
const mayBePropertyFund = (values: Values): boolean =>
  values['00090'] === '04' || (values['00060'] === 'N' && values['00010']?.startsWith('FR') === true);

/** The workbook calls these blocks hierarchical. We read: a Y is not followed by an N. */
const hierarchy = (...ids: string[]): RowCheck[] =>
  pairsOf(ids).map(([weaker, stronger]) => excludes('emt.hierarchy', [weaker, 'Y'], [stronger, 'N']));

const eitherOr = (price: string, notional: string): RowCheck => ({
  rule: 'emt.price_or_notional',
  id: notional,
  applies: filled(notional),
  fault: (values) =>
    price in values ? `${named(notional, values)} and ${named(price, values)} exclude each other.` : undefined,
});

/** Management and distribution fees do not overlap, so they count together. The other parts may overlap them. */
const costParts = (total: string, management: string, distribution: string, others: string[]): RowCheck[] => [
  atMost('emt.cost_parts', [management, distribution], [total]),
  only({ not: { field: management } }, atMost('emt.cost_parts', [distribution], [total])),
  ...others.map((part) => atMost('emt.cost_parts', [part], [total])),
];

export const EMT_CHECKS: RowCheck[] = [
  ...costParts('07100', '07110', '07120', ['07105', '10000', '10010', '10020']),
  ...costParts('08030', '08050', '08060', ['08045', '10030', '10040', '10050']),
  atMost('emt.net_above_gross', ['07025'], ['07020']),
  atMost('emt.net_above_gross', ['08015'], ['08010']),
  atMost('emt.exit_cost', ['07080'], ['07050', '07070']),
  eitherOr('07150', '07155'),
  eitherOr('08110', '08120'),

  notAfter('emt.period_order', '08090', '08100'),
  notAfter('emt.period_order', '09090', '09100'),
  againstGeneration('emt.review_date', '09090'),
  againstGeneration('emt.review_date', '09100', -1),
  // An export's generation time is today.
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
