import { type Checks, error, info, type RowCheck, warning } from '../checks';
import type { Values } from '../conditions';
import { differ, exceeds } from '../decimals';
import { atMost, deniedBy, excludes, filled, notInPast, only } from '../row-checks';
import type { Condition } from '../types';
import { watched } from './watched';

const rules: Checks['rules'] = {
  'ept.sri_too_low': error(
    'The SRI is below what its risk classes give',
    'Take the SRI, MRM and CRM from one calculation.',
  ),
  'ept.sri_raised': warning(
    'The SRI is above what its risk classes give',
    'Correct it, or set Is SRI Adjusted to Y if it was raised on purpose.',
  ),
  'ept.mrm': warning(
    'The MRM does not fit the VEV or the category',
    'Check the scale of the VEV. Near the edge of a band, the class may lag by up to four months.',
  ),
  'ept.flexible_vev': warning(
    "A flexible fund's VEV is not the highest of its three",
    'Report the highest of the historical, reference and risk limit VEVs.',
  ),
  'ept.credit_risk': info(
    'A credit risk class is given without credit risk',
    'Set Existing Credit Risk to Y, or the CRM to 1.',
  ),
  'ept.scenario_order': warning(
    'Performance scenarios are out of order',
    'Check for swapped columns and lost minus signs.',
  ),
  'ept.loss_beyond_total': warning(
    'A scenario loses more than everything',
    'Check whether a percentage was typed as a fraction.',
  ),
  'ept.invested_amount': error(
    'The invested amount is not a multiple of 1,000',
    "Use the KID's example investment, usually 10,000.",
  ),
};

/** Regulation 2017/653, Annex II: the lowest SRI for a CRM of 1 to 6, and the VEVs at which MRM 2 to 7 begin. */
const SRI_FLOORS = [1, 1, 3, 5, 5, 6];
const VEV_THRESHOLDS = [0.005, 0.05, 0.12, 0.2, 0.3, 0.8];
const HIGHEST_CLASS = 7;
const MONTHLY_OR_RARER = ['0', '1', '2', '4', '12'];
/** A VEV from monthly prices rests on at most ten years of returns. */
const MOST_MONTHLY_RETURNS = 120;

const CATEGORY_1: Condition = { field: '00080', equals: '1' };
const AUTOCALLABLE: Condition = { field: '00110', equals: 'Y' };

/** Stress, unfavourable, moderate and favourable. */
const ONE_YEAR = ['02100', '02010', '02040', '02070'];
const HALF_PERIOD = ['02110', '02020', '02050', '02080'];
const FULL_PERIOD = ['02120', '02030', '02060', '02090'];
const SCENARIO_IDS = [...ONE_YEAR, ...HALF_PERIOD, ...FULL_PERIOD];

const sriFromClasses = (values: Values): number =>
  Math.max(Number(values['01100']), SRI_FLOORS[Number(values['01110']) - 1] ?? 1);

const sriAgainstClasses = (rule: RowCheck['rule'], direction: 1 | -1): RowCheck => ({
  rule,
  id: '01090',
  applies: filled('01090', '01100', '01110'),
  fault: (values) =>
    Math.sign(Number(values['01090']) - sriFromClasses(values)) === direction
      ? `The SRI is ${values['01090']}, but MRM ${values['01100']} and CRM ${values['01110']} give ${sriFromClasses(values)}.`
      : undefined,
});

const marketRiskClass = (vev: number): number => 1 + VEV_THRESHOLDS.filter((threshold) => vev >= threshold).length;

const mrmAgainstVev: RowCheck = {
  rule: 'ept.mrm',
  id: '01100',
  applies: filled('01100', '01020'),
  fault(values, { named }) {
    const [band, mrm] = [marketRiskClass(Number(values['01020'])), Number(values['01100'])];
    const frequency = values['01010'] ?? '';
    // Monthly prices add one class. A fund that is valued monthly may still have taken daily prices from a proxy.
    const mayAdd = MONTHLY_OR_RARER.includes(frequency) && band < HIGHEST_CLASS;
    const mustAdd = mayAdd && frequency === '12' && !(Number(values['02130']) > MOST_MONTHLY_RETURNS);
    if ((mrm === band && !mustAdd) || (mrm === band + 1 && mayAdd)) return undefined;
    const monthly = mustAdd ? ', and monthly pricing adds one' : '';
    return `The MRM is ${mrm}, but ${named('01020')} is in class ${band}${monthly}.`;
  },
};

const flexibleVev: RowCheck = {
  rule: 'ept.flexible_vev',
  id: '01020',
  applies: filled('01020', '01040', '01050'),
  fault(values, { named }) {
    const highest = ['01040', '01050', '01070']
      .filter((id) => id in values)
      .reduce((best, id) => (Number(values[id]) > Number(values[best]) ? id : best));
    return differ(values['01020'] ?? '', values[highest] ?? '')
      ? `${named('01020')} should equal ${named(highest)}.`
      : undefined;
  },
};

const ascending = (ids: string[]): RowCheck[] =>
  ids.flatMap((id, index) => {
    const next = ids[index + 1];
    return next ? atMost('ept.scenario_order', [id], [next]) : [];
  });

const atMostTotalLoss = (id: string): RowCheck => ({
  rule: 'ept.loss_beyond_total',
  id,
  applies: filled(id),
  fault: (values, { named }) => (exceeds(['-1'], [values[id] ?? '']) ? `${named(id)} is below -100%.` : undefined),
});

const investedAmount: RowCheck = {
  rule: 'ept.invested_amount',
  id: '02220',
  applies: filled('02220'),
  fault: (values, { named }) =>
    /^[1-9]\d*000$/.test(values['02220'] ?? '') ? undefined : `${named('02220')} is not a multiple of 1,000.`,
};

const rowChecks: RowCheck[] = [
  sriAgainstClasses('ept.sri_too_low', -1),
  only({ not: { field: '01095', equals: 'Y' } }, sriAgainstClasses('ept.sri_raised', 1)),
  only({ not: CATEGORY_1 }, mrmAgainstVev),
  only(CATEGORY_1, excludes('ept.mrm', ['00080', '1'], ['01100', '1', '2', '3', '4', '5'])),
  only({ field: '01030', equals: 'Y' }, flexibleVev),
  excludes('ept.credit_risk', ['01080', 'N'], ['01110', '2', '3', '4', '5', '6']),

  ...ascending(ONE_YEAR),
  ...ascending(HALF_PERIOD),
  // An autocallable's scenarios end on different dates, so their annual returns have no order.
  ...ascending(FULL_PERIOD).map((check) => only({ not: AUTOCALLABLE }, check)),
  ...SCENARIO_IDS.map(atMostTotalLoss),
  investedAmount,

  deniedBy('03090', '03095'),
  deniedBy('08190', '08200'),
  deniedBy('01125', '01130'),
  notInPast('01130'),
];

export const checks: Checks = {
  rules,
  rowChecks,
  watched,
  reviewDates: ['06005', '08045'],
  alwaysReported: 'the general, risk and scenario data',
  riskSystemFields: [
    ...['01020', '01040', '01050', '01070', '01100', '01110'], // VEVs, MRM and CRM
    ...SCENARIO_IDS,
    ...['02130', '02140', '02150', '02160', '02170', '02180'], // Moments of the observed returns
    ...['06020', '06030'], // Volatility and duration
  ],
};
