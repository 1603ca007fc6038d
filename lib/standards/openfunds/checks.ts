import countries from 'i18n-iso-countries';
import { type Checks, type Requirement, type RowCheck, warning } from '../checks';
import { atMost, deniedBy, filled, notAfter, pairsOf } from '../row-checks';
import { watched } from './watched';

const rules: Checks['rules'] = {
  'static.fee_order': warning('A fee exceeds its maximum or its total', 'Check the scale and the date of both.'),
  'static.unlisted': warning(
    'A legal form, or the country in a header, is not listed',
    'Use the listed value, unless your recipients know this one. The United Kingdom is GB.',
  ),
  'static.domicile': warning('The two domicile codes name different countries', 'Correct one of them.'),
};

/** A "Has ..." or "Is ..." flag, and the fields that stay empty when it says no. */
const DEPENDENTS: Record<string, string[]> = {
  OFST001890: ['OFST001900'], // Collateral manager
  OFST005000: ['OFST005010', 'OFST010035'], // Umbrella
  OFST011000: ['OFST011010'], // Securities lending
  OFST011100: ['OFST011110'], // Swap
  OFST410500: ['OFST410600'], // Pre-payment
  OFST410950: ['OFST410954'], // Lock-up
  OFST415500: ['OFST415510'], // Notice for a switch in
  OFST435500: ['OFST435550'], // Notice for a switch out
  OFST451027: ['OFST451028', 'OFST451030', 'OFST451032'], // Performance fee
  OFST451319: ['OFST451305', 'OFST451310'], // Subscription fee for the distributor
  OFST451335: ['OFST451336'], // Subscription fee for the fund
  OFST451390: ['OFST451392'], // Contingent deferred sales charge
  OFST451419: ['OFST451405', 'OFST451410'], // Redemption fee for the distributor
  OFST451435: ['OFST451436'], // Redemption fee for the fund
  OFST452014: ['OFST452015', 'OFST452017'], // All-in fee
  OFST452190: ['OFST452200', 'OFST452220'], // Ongoing charges
  OFST454150: ['OFST454160'], // Distribution fee
  OFST500010: ['OFST500012'], // Tripartite report
};

/** Fees from the lowest to the highest: minimum, applied and maximum, or a part and its total. */
const ASCENDING_FEES = [
  ['OFST451032', 'OFST451030'], // Performance
  ['OFST451040', 'OFST451042'], // Custodian
  ['OFST451310', 'OFST451305', 'OFST451320'], // Subscription, for the distributor
  ['OFST451339', 'OFST451336', 'OFST451340'], // Subscription, for the fund
  ['OFST451410', 'OFST451405', 'OFST451420'], // Redemption, for the distributor
  ['OFST451439', 'OFST451436', 'OFST451440'], // Redemption, for the fund
  ['OFST452005', 'OFST452000', 'OFST452010'], // Management
  ['OFST452017', 'OFST452015'], // All-in
  ['OFST454160', 'OFST454165'], // Distribution
  ['OFST452100', 'OFST452120'], // TER without and with the performance fee
  ['OFST452000', 'OFST452200'], // Management fee and ongoing charges
];

/** Dates from the earliest to the latest. */
const ASCENDING_DATES = [
  ['OFST010240', 'OFST020560', 'OFST020564', 'OFST020566'], // Fund launch, class launch, liquidation, termination
  ['OFST010240', 'OFST010800'], // Fund launch, maturity
  ['OFST020558', 'OFST020559'], // Subscription period
  ['OFST020562', 'OFST020563'], // Dormancy
  ['OFST710153', 'OFST710154'], // Italian reduced rate
  ['OFST710213', 'OFST710214'], // Belgian asset test
  ['OFST809020', 'OFST809022'], // UK reporting status
];

const oneDomicile: RowCheck = {
  rule: 'static.domicile',
  id: 'OFST010011',
  applies: filled('OFST010010', 'OFST010011'),
  fault: (values, { named }) =>
    countries.alpha3ToAlpha2(values.OFST010011 ?? '') === values.OFST010010
      ? undefined
      : `${named('OFST010011')} is not the country of ${named('OFST010010')}.`,
};

/** The list grows from version to version, so a form that it lacks is kept. */
const listedLegalForm: RowCheck = {
  rule: 'static.unlisted',
  id: 'OFST160100',
  applies: filled('OFST160100'),
  fault: (values, { field, named }) =>
    field('OFST160100').codes?.some(({ value }) => value === values.OFST160100)
      ? undefined
      : `${named('OFST160100')} is not in the list.`,
};

const rowChecks: RowCheck[] = [
  ...Object.entries(DEPENDENTS).flatMap(([flag, ids]) => ids.map((id) => deniedBy(flag, id))),
  ...ASCENDING_FEES.flatMap(pairsOf).map(([lower, higher]) => atMost('static.fee_order', [lower], [higher])),
  ...ASCENDING_DATES.flatMap(pairsOf).map(([earlier, later]) => notAfter('date.order', earlier, later)),
  oneDomicile,
  listedLegalForm,
];

const required = (what: string, ...ids: Requirement['ids']): Requirement => ({
  rule: 'required.missing',
  ids,
  when: true,
  although: `static data requires ${what}`,
});

export const checks: Checks = {
  watched,
  rules,
  rowChecks,
  requirements: [
    required('a name', 'OFST010020', 'OFST020060', 'OFST010110'),
    required('a domicile', 'OFST010010', 'OFST010011'),
    required('a currency', 'OFST020540', 'OFST010410'),
    required('it', 'OFST001000'),
  ],
  reviewDates: ['OFST024010', 'OFST452110', 'OFST452130', 'OFST452220'],
  // A header such as OFST6030UK is well-formed, but no recipient has that column.
  unknownCountry: 'static.unlisted',
};
