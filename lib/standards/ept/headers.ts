import { EX_ANTE, EXIT, each, type FieldRule, type Headers, RISK_SCALE } from '../headers';

const RETURN = 'scenario return performance after annual average priips kid net';

/** A scenario's three EPT fields: after one year, half of the recommended holding period, and all of it. */
const scenario = (name: string, oneYear: string, half: string, whole: string): FieldRule[] => [
  { to: oneYear, sure: `${name} one year`, allow: RETURN },
  { to: half, sure: `${name} half`, allow: `recommended holding period ${RETURN}` },
  { to: whole, sure: `${name} holding period`, likely: `${name} scenario`, allow: `recommended end ${RETURN}` },
];

/** Costs, risk indicators, performance scenarios and the rest of a KID. */
const RULES: FieldRule[] = [
  { to: '00015', likely: 'group', homeOnly: true },
  {
    to: '03060',
    fact: 'ongoing charge',
    sure: 'management fee other administration|operating',
    allow: `ongoing administration operating ${EX_ANTE}`,
  },
  { to: '08180', fact: 'ongoing charge', sure: 'ongoing fee ucits|kiid' },
  { to: '03030', sure: each(EXIT, 'one year'), allow: 'oneoff after' },
  { to: '03040', sure: each(EXIT, 'half'), allow: 'oneoff after recommended holding period' },
  { to: '07020', sure: 'riy one year', allow: 'after annual' },
  { to: '07040', sure: 'riy half', allow: 'after annual recommended holding period' },
  { to: '07060', sure: 'riy holding period', weak: 'riy', allow: 'after annual recommended end' },
  { to: '07010', likely: 'total fee one year', allow: 'after' },
  { to: '07030', likely: 'total fee half', allow: 'after recommended holding period' },
  { to: '07050', likely: 'total fee holding period', allow: 'after recommended end' },
  { to: '01100', sure: 'mrm', likely: 'market risk', allow: `market ${RISK_SCALE}` },
  { to: '01110', sure: 'crm', likely: 'credit risk class|indicator', allow: `credit ${RISK_SCALE}` },
  { to: '01080', likely: 'credit risk' },
  { to: '01020', sure: 'vev', allow: 'reference priips' },
  { to: '01140', sure: 'liquidity risk' },
  { to: '00080', sure: 'priips category' },
  ...scenario('stress', '02100', '02110', '02120'),
  ...scenario('unfavourable', '02010', '02020', '02030'),
  ...scenario('moderate', '02040', '02050', '02060'),
  ...scenario('favourable', '02070', '02080', '02090'),
  { to: '00070', sure: 'kid|priips date', allow: 'publication priips document' },
  { to: '00075', sure: 'kid|priips link', likely: 'kid', allow: 'priips document' },
  { to: '08150', sure: 'kiid date', allow: 'publication ucits' },
  { to: '08160', sure: 'kiid link', likely: 'kiid', allow: 'ucits' },
  { to: '00120', sure: 'language kid|reference|document', likely: 'language' },
  { to: '02190', sure: 'past performance link' },
  { to: '02200', sure: 'scenario link', allow: 'previous performance past calculation' },
  { to: '02210', sure: 'past performance year', allow: 'number' },
  { to: '02220', likely: 'example|reference|assumed investment', allow: 'amount' },
  { to: '04020', sure: 'comprehension alert' },
  {
    to: '04030',
    sure: 'intended investor',
    likely: 'targetmarket',
    allow: 'retail description targetmarket',
    shape: /^(?:\S+\s+){5}/,
  },
  { to: '04050', sure: 'risk description', shape: /^(?:\S+\s+){4}/ },
  { to: '04080', sure: 'capital guarantee' },
  { to: '04081', sure: 'guarantee value|percent', allow: 'capital' },
  { to: '04085', sure: 'max loss', allow: 'possible' },
];

const REDUCTION_IN_YIELD =
  'In EPT 1 this was a reduction in yield over the holding period, which is not how the cost is stated now.';

export const headers: Headers = {
  title: 'FinDatEx EPT',
  idPrefix: 'OFEP',
  rules: RULES,
  facts: {
    ISIN: '00030',
    'manufacturer LEI': '00016',
    name: '00050',
    currency: '00060',
    maturity: '01130',
    'manufacturer group': '00015',
    manufacturer: '00010',
    issuer: '00010',
    'manufacturer email': '00017',
    guarantor: '00020',
    objective: '04040',
    'valuation frequency': '01010',
    'ongoing charge': '03060',
    'has performance fee': '03090',
    'incidental costs': '03095',
    'entry fee': '03010',
    'entry fee to the fund': '03015',
    'exit fee': '03020',
    'typical exit fee': '03020',
    'transaction costs': '03080',
    'UK transaction costs': '08020',
    'holding period': '01120',
    SRRI: '08170',
    SRI: '01090',
  },
  firstVersionOnly: '03070',
  changedMeanings: {
    '03060_Ongoing_costs_Portfolio_other_costs':
      'EPT 1 had a column of its own for management costs (03070): map this one only if it includes them.',
    '03090_Existing_performance_fees': 'In EPT 1 this left out carried interest (03100), which it now includes.',
    '03095_Incidental_costs_Portfolio_performance_fees':
      'In EPT 1 this left out carried interest (03105), which it now includes.',
    '07070_One_off_costs_Portfolio_entry_cost_RIY': REDUCTION_IN_YIELD,
    '07080_One_off_costs_Portfolio_exit_cost_RIY': REDUCTION_IN_YIELD,
    '07090_Ongoing_costs_Portfolio_transaction_costs_RIY': REDUCTION_IN_YIELD,
    '07100_Ongoing_costs_Other_ongoing_costs_RIY': REDUCTION_IN_YIELD,
    '07110_Incidental_costs_Portfolio_performance_fees_RIY': REDUCTION_IN_YIELD,
  },
};
