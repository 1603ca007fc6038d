import type { Values } from '@/lib/standards/conditions';
import type { Condition } from '@/lib/standards/types';
import { differ, exceeds } from '../decimals';
import { filled, kindsFor, only, type RowCheck } from './kinds';

const { atMost, deniedBy, excludes, named, notInPast } = kindsFor('ept');

/** Regulation 2017/653, Annex II: the lowest SRI for a CRM of 1 to 6, and the VEVs at which MRM 2 to 7 begin. */
const SRI_FLOORS = [1, 1, 3, 5, 5, 6];
const VEV_THRESHOLDS = [0.005, 0.05, 0.12, 0.2, 0.3, 0.8];
const HIGHEST_CLASS = 7;
const MONTHLY_OR_RARER = ['0', '1', '2', '4', '12'];
/** Ten years of them. */
const MOST_MONTHLY_RETURNS = 120;

const CATEGORY_1: Condition = { field: '00080', equals: '1' };
const AUTOCALLABLE: Condition = { field: '00110', equals: 'Y' };

/** Stress, unfavourable, moderate and favourable. */
const ONE_YEAR = ['02100', '02010', '02040', '02070'];
const HALF_PERIOD = ['02110', '02020', '02050', '02080'];
const FULL_PERIOD = ['02120', '02030', '02060', '02090'];
export const SCENARIO_IDS = [...ONE_YEAR, ...HALF_PERIOD, ...FULL_PERIOD];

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
  fault(values) {
    const [band, mrm] = [marketRiskClass(Number(values['01020'])), Number(values['01100'])];
    const frequency = values['01010'] ?? '';
    // Monthly prices add one class. A fund that is valued monthly may still have taken daily prices from a proxy.
    const mayAdd = MONTHLY_OR_RARER.includes(frequency) && band < HIGHEST_CLASS;
    const mustAdd = mayAdd && frequency === '12' && !(Number(values['02130']) > MOST_MONTHLY_RETURNS);
    if ((mrm === band && !mustAdd) || (mrm === band + 1 && mayAdd)) return undefined;
    const monthly = mustAdd ? ', and monthly pricing adds one' : '';
    return `The MRM is ${mrm}, but ${named('01020', values)} is in class ${band}${monthly}.`;
  },
};

const flexibleVev: RowCheck = {
  rule: 'ept.flexible_vev',
  id: '01020',
  applies: filled('01020', '01040', '01050'),
  fault(values) {
    const highest = ['01040', '01050', '01070']
      .filter((id) => id in values)
      .reduce((best, id) => (Number(values[id]) > Number(values[best]) ? id : best));
    return differ(values['01020'] ?? '', values[highest] ?? '')
      ? `${named('01020', values)} should equal ${named(highest, values)}.`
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
  fault: (values) => (exceeds(['-1'], [values[id] ?? '']) ? `${named(id, values)} is below -100%.` : undefined),
});

const investedAmount: RowCheck = {
  rule: 'ept.invested_amount',
  id: '02220',
  applies: filled('02220'),
  fault: (values) =>
    /^[1-9]\d*000$/.test(values['02220'] ?? '') ? undefined : `${named('02220', values)} is not a multiple of 1,000.`,
};

export const EPT_CHECKS: RowCheck[] = [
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
