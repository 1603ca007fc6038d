import { EX_ANTE, EXIT, each, type FieldRule, YEARLY } from '../../headers';

const ENTRY = 'entry|subscription|initial|issue|sub fee';
const ONE_OFF = 'oneoff exante prospectus entry subscription initial standard sales';

/** Fees and costs. One that doesn't say "ex-post" is the present, or ex-ante, figure. */
export const COSTS: FieldRule[] = [
  {
    to: 'OFST452200',
    fact: 'ongoing charge',
    sure: 'ongoing fee, ongoing fee excluding performance|transaction',
    likely: 'ongoing, ongoing fee including management, fee onlycost, fund fee gross',
    allow: `ter total gross applied synthetic kid kiid priips ucits annualreport publication fiscal ${EX_ANTE}`,
    dated: 'OFST452220',
  },
  {
    to: 'OFST452100',
    sure: 'ter, ter excluding performance',
    weak: 'fee, fixed|total fee',
    allow: `fee total gross net applied synthetic allin annualreport prospectus publication fiscal kid kiid estimated ${YEARLY}`,
    dated: 'OFST452110',
  },
  {
    to: 'OFST452120',
    sure: 'ter including performance',
    likely: 'ter performance',
    allow: `fee total ${YEARLY}`,
    dated: 'OFST452130',
  },
  {
    to: 'OFST452000',
    fact: 'management fee',
    // A flat management fee can be one part of the all-in fee, beside a flat administration fee.
    sure: 'management fee, management fee allin',
    likely: 'manager fee',
    allow: `applied investment ongoing fixed base direct assets net total ${EX_ANTE}`,
    dated: 'OFST452001',
  },
  {
    to: 'OFST452010',
    sure: 'management fee max',
    likely: 'management fee prospectus',
    allow: `prospectus investment ${YEARLY}`,
  },
  { to: 'OFST452005', sure: 'management fee min', allow: YEARLY },
  {
    to: 'OFST452017',
    sure: 'allin fee',
    likely: 'allin management fee',
    allow: `applied ${YEARLY}`,
    dated: 'OFST452020',
  },
  { to: 'OFST452015', sure: 'allin fee max', allow: `management ${YEARLY}` },
  { to: 'OFST451040', sure: 'custodian|depositary fee', allow: `applied bank ${YEARLY}`, dated: 'OFST451045' },
  { to: 'OFST451042', sure: 'custodian|depositary fee max', allow: `bank ${YEARLY}` },
  { to: 'OFST451065', sure: 'administration fee max', weak: 'administration fee', allow: YEARLY },
  {
    to: 'OFST454160',
    fact: 'distribution fee',
    sure: 'distribution|distributor fee',
    weak: 'sales fee',
    allow: `applied ongoing ${EX_ANTE}`,
    dated: 'OFST454161',
  },
  { to: 'OFST454165', sure: 'distribution fee max', allow: YEARLY },

  {
    to: 'OFST451030',
    sure: 'performance fee prospectus|max',
    likely: 'performance fee',
    allow: 'prospectus max related management',
  },
  { to: 'OFST451027', fact: 'has performance fee', sure: 'performance fee flag', likely: 'performance fee' },
  { to: 'OFST451028', sure: 'performance fee applied', weak: 'performance fee', allow: YEARLY, dated: 'OFST451029' },
  { to: 'OFST451100', sure: 'hurdle', allow: 'performance fee' },
  { to: 'OFST451155', sure: 'highwatermark', allow: 'performance fee' },

  {
    to: 'OFST451320',
    fact: 'entry fee',
    sure: each(ENTRY, 'max|unacquired'),
    allow: `max unacquired gross ${ONE_OFF}`,
  },
  { to: 'OFST451320', fact: 'entry fee', likely: `${ENTRY}, oneoff entry`, allow: `gross ${ONE_OFF}` },
  { to: 'OFST451305', sure: each(ENTRY, 'applied|current'), allow: 'oneoff unacquired' },
  { to: 'OFST451310', sure: each(ENTRY, 'min') },
  { to: 'OFST451340', fact: 'entry fee to the fund', sure: each(ENTRY, 'acquired'), allow: `max ${ONE_OFF}` },
  { to: 'OFST451336', sure: each(ENTRY, 'acquired applied|current'), allow: 'oneoff' },
  {
    to: 'OFST451420',
    fact: 'exit fee',
    sure: each(EXIT, 'max|unacquired'),
    allow: 'max unacquired oneoff exante prospectus',
  },
  { to: 'OFST451420', fact: 'exit fee', likely: `${EXIT}, oneoff exit`, allow: 'oneoff exante prospectus' },
  { to: 'OFST451405', sure: each(EXIT, 'applied|current'), allow: 'oneoff unacquired' },
  { to: 'OFST451410', sure: each(EXIT, 'min') },
  { to: 'OFST451440', fact: 'exit fee to the fund', sure: each(EXIT, 'acquired'), allow: 'max oneoff exante' },
  { to: 'OFST451436', sure: each(EXIT, 'acquired applied|current'), allow: 'oneoff' },
];
