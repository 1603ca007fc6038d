import type { FieldRule } from '../types';

const YEARLY = 'annual year';
const EX_ANTE = `exante estimated ${YEARLY}`;
const ENTRY = 'entry|subscription|initial|issue|sub fee';
const EXIT = 'exit|redemption fee';
const ONE_OFF = 'oneoff exante prospectus entry subscription initial standard sales';

/** Adds a concept to each of a list's patterns. */
const each = (patterns: string, concept: string): string => patterns.replace(/,|$/g, ` ${concept}$&`);

/** Fees and costs. One that doesn't say "ex-post" is the present, or ex-ante, figure. */
export const COSTS: FieldRule[] = [
  {
    to: { openfunds: 'OFST452200', emt: '07100', ept: '03060' },
    sure: 'ongoing fee, ongoing fee excluding performance|transaction',
    likely: 'ongoing, ongoing fee including management, fee onlycost, fund fee gross',
    allow: `ter total gross applied synthetic kid kiid priips ucits annualreport publication fiscal ${EX_ANTE}`,
    dated: { openfunds: 'OFST452220' },
  },
  {
    to: { ept: '03060', emt: '07100', openfunds: 'OFST452200' },
    sure: 'management fee other administration|operating',
    allow: `ongoing administration operating ${EX_ANTE}`,
  },
  { to: { ept: '08180', openfunds: 'OFST452200', emt: '07100' }, sure: 'ongoing fee ucits|kiid' },
  { to: { emt: '08030' }, sure: 'ongoing expost', likely: 'ter expost', allow: `fee total gross applied ${YEARLY}` },
  {
    to: { openfunds: 'OFST452100' },
    sure: 'ter, ter excluding performance',
    weak: 'fee, fixed|total fee',
    allow: `fee total gross net applied synthetic allin annualreport prospectus publication fiscal kid kiid estimated ${YEARLY}`,
    dated: { openfunds: 'OFST452110' },
  },
  {
    to: { openfunds: 'OFST452120' },
    sure: 'ter including performance',
    likely: 'ter performance',
    allow: `fee total ${YEARLY}`,
    dated: { openfunds: 'OFST452130' },
  },
  {
    to: { openfunds: 'OFST452000', emt: '07110' },
    // A flat management fee can be one part of the all-in fee, beside a flat administration fee.
    sure: 'management fee, management fee allin',
    likely: 'manager fee',
    allow: `applied investment ongoing fixed base direct assets net total ${EX_ANTE}`,
    dated: { openfunds: 'OFST452001' },
  },
  {
    to: { openfunds: 'OFST452010' },
    sure: 'management fee max',
    likely: 'management fee prospectus',
    allow: `prospectus investment ${YEARLY}`,
  },
  { to: { openfunds: 'OFST452005' }, sure: 'management fee min', allow: YEARLY },
  { to: { emt: '08050' }, sure: 'management fee expost', allow: `applied ongoing ${YEARLY}` },
  {
    to: { openfunds: 'OFST452017' },
    sure: 'allin fee',
    likely: 'allin management fee',
    allow: `applied ${YEARLY}`,
    dated: { openfunds: 'OFST452020' },
  },
  { to: { openfunds: 'OFST452015' }, sure: 'allin fee max', allow: `management ${YEARLY}` },
  {
    to: { openfunds: 'OFST451040' },
    sure: 'custodian|depositary fee',
    allow: `applied bank ${YEARLY}`,
    dated: { openfunds: 'OFST451045' },
  },
  { to: { openfunds: 'OFST451042' }, sure: 'custodian|depositary fee max', allow: `bank ${YEARLY}` },
  { to: { openfunds: 'OFST451065' }, sure: 'administration fee max', weak: 'administration fee', allow: YEARLY },
  {
    to: { openfunds: 'OFST454160', emt: '07120' },
    sure: 'distribution|distributor fee',
    weak: 'sales fee',
    allow: `applied ongoing ${EX_ANTE}`,
    dated: { openfunds: 'OFST454161' },
  },
  { to: { openfunds: 'OFST454165' }, sure: 'distribution fee max', allow: YEARLY },
  { to: { emt: '08060' }, sure: 'distribution fee expost', allow: `ongoing ${YEARLY}` },

  {
    to: { openfunds: 'OFST451030' },
    sure: 'performance fee prospectus|max',
    likely: 'performance fee',
    allow: 'prospectus max related management',
  },
  {
    to: { openfunds: 'OFST451027', emt: '00045', ept: '03090' },
    sure: 'performance fee flag',
    likely: 'performance fee',
  },
  {
    to: { openfunds: 'OFST451028' },
    sure: 'performance fee applied',
    weak: 'performance fee',
    allow: YEARLY,
    dated: { openfunds: 'OFST451029' },
  },
  {
    to: { emt: '07140', ept: '03095' },
    sure: 'incidental fee|exante, performance fee exante',
    allow: `fee performance ${EX_ANTE}`,
  },
  { to: { emt: '07140', ept: '03095' }, likely: 'performance fee', allow: 'applied', homeOnly: true },
  { to: { emt: '08080' }, sure: 'incidental|performance expost', allow: `fee performance ${YEARLY}` },
  { to: { openfunds: 'OFST451100' }, sure: 'hurdle', allow: 'performance fee' },
  { to: { openfunds: 'OFST451155' }, sure: 'highwatermark', allow: 'performance fee' },

  {
    to: { openfunds: 'OFST451320', emt: '07020', ept: '03010' },
    sure: each(ENTRY, 'max|unacquired'),
    allow: `max unacquired gross ${ONE_OFF}`,
  },
  {
    to: { openfunds: 'OFST451320', emt: '07020', ept: '03010' },
    likely: `${ENTRY}, oneoff entry`,
    allow: `gross ${ONE_OFF}`,
  },
  { to: { openfunds: 'OFST451305' }, sure: each(ENTRY, 'applied|current'), allow: 'oneoff unacquired' },
  { to: { openfunds: 'OFST451310' }, sure: each(ENTRY, 'min') },
  {
    to: { openfunds: 'OFST451340', emt: '07040', ept: '03015' },
    sure: each(ENTRY, 'acquired'),
    allow: `max ${ONE_OFF}`,
  },
  { to: { openfunds: 'OFST451336' }, sure: each(ENTRY, 'acquired applied|current'), allow: 'oneoff' },
  {
    to: { openfunds: 'OFST451420', emt: '07050', ept: '03020' },
    sure: each(EXIT, 'max|unacquired'),
    allow: 'max unacquired oneoff exante prospectus',
  },
  {
    to: { openfunds: 'OFST451420', emt: '07050', ept: '03020' },
    likely: `${EXIT}, oneoff exit`,
    allow: 'oneoff exante prospectus',
  },
  { to: { openfunds: 'OFST451405' }, sure: each(EXIT, 'applied|current'), allow: 'oneoff unacquired' },
  { to: { openfunds: 'OFST451410' }, sure: each(EXIT, 'min') },
  { to: { openfunds: 'OFST451440', emt: '07070' }, sure: each(EXIT, 'acquired'), allow: 'max oneoff exante' },
  { to: { openfunds: 'OFST451436' }, sure: each(EXIT, 'acquired applied|current'), allow: 'oneoff' },
  {
    to: { emt: '07080', ept: '03020' },
    sure: `${each(EXIT, 'typical')}, ${each(EXIT, 'recommended holding period')}`,
    allow: 'oneoff after end typical',
  },
  { to: { ept: '03030' }, sure: each(EXIT, 'one year'), allow: 'oneoff after' },
  { to: { ept: '03040' }, sure: each(EXIT, 'half'), allow: 'oneoff after recommended holding period' },

  {
    to: { emt: '07130', ept: '03080' },
    sure: 'transaction fee, transaction exante',
    // A platform's list means its own commission by this.
    weak: 'trading|dealing fee',
    allow: `fee ongoing priips kid total direct indirect ${EX_ANTE}`,
  },
  {
    to: { emt: '08070' },
    sure: 'transaction expost',
    likely: 'transaction fee applied',
    allow: `fee ongoing ${YEARLY}`,
  },
  { to: { emt: '09010', ept: '08020' }, sure: 'transaction fee uk', allow: EX_ANTE },
  { to: { emt: '07105' }, sure: 'borrowing fee', allow: `uk ${EX_ANTE}` },
  { to: { emt: '08045' }, sure: 'borrowing fee expost', allow: 'uk' },
  { to: { emt: '07160' }, sure: 'exante date', allow: 'fee reference' },
  { to: { emt: '08090' }, sure: 'expost start', allow: 'date period fee reference' },
  {
    to: { emt: '08090' },
    sure: 'start reference|reporting|calculation|fee period',
    likely: 'start period',
    allow: 'date fee',
    homeOnly: true,
  },
  { to: { emt: '08100' }, sure: 'expost end', allow: 'date period fee reference' },
  {
    to: { emt: '08100' },
    sure: 'end reference|reporting|calculation|fee period',
    likely: 'end period',
    allow: 'date fee',
    homeOnly: true,
  },
  { to: { ept: '07020' }, sure: 'riy one year', allow: 'after annual' },
  { to: { ept: '07040' }, sure: 'riy half', allow: 'after annual recommended holding period' },
  { to: { ept: '07060' }, sure: 'riy holding period', weak: 'riy', allow: 'after annual recommended end' },
  { to: { ept: '07010' }, likely: 'total fee one year', allow: 'after' },
  { to: { ept: '07030' }, likely: 'total fee half', allow: 'after recommended holding period' },
  { to: { ept: '07050' }, likely: 'total fee holding period', allow: 'after recommended end' },
];
