import { EX_ANTE, EXIT, each, type FieldRule, type Headers, RISK_SCALE, YEARLY } from '../headers';

const CLIENT = 'targetmarket investor type category eligible';
const KNOWLEDGE = `knowledge ${CLIENT}`;
const LOSSES = `bear capital loss ${CLIENT}`;
const NEEDS = `objective need return indicator investment capital ${CLIENT}`;
const CHANNEL = `distribution sales strategy channel service ${CLIENT}`;

/** The MiFID target market, as in-house sheets word it. */
const TARGET_MARKET: FieldRule[] = [
  { to: '00050', sure: 'general reference date', likely: 'date', allow: 'reference reporting general' },
  { to: '01000', sure: 'targetmarket date', allow: 'reference' },
  { to: '01010', sure: 'retail investor|targetmarket', likely: 'retail', allow: CLIENT },
  { to: '01020', sure: 'professional investor|targetmarket', likely: 'professional', allow: CLIENT },
  { to: '01030', sure: 'eligible counterparty', allow: CLIENT },
  { to: '02010', sure: 'basic|base investor|knowledge, low knowledge', likely: 'basic', allow: KNOWLEDGE },
  { to: '02020', sure: 'informed investor|knowledge, medium knowledge', likely: 'informed', allow: KNOWLEDGE },
  { to: '02030', sure: 'advanced investor|knowledge, high knowledge', likely: 'advanced', allow: KNOWLEDGE },
  { to: '02040', sure: 'expert investor|knowledge', likely: 'expert', allow: `germany ${KNOWLEDGE}` },
  { to: '03010', sure: 'not|excluding loss', allow: LOSSES },
  { to: '03020', sure: 'limited loss', allow: LOSSES },
  { to: '03030', sure: 'limited loss value|percent', allow: LOSSES },
  { to: '03040', sure: 'not|excluding guarantee, total|full loss', allow: `need max ${LOSSES}` },
  { to: '03050', sure: 'beyond loss', allow: `investment initial ${LOSSES}` },
  { to: '04030', likely: 'risk tolerance', allow: `vendor method ${CLIENT}` },
  { to: '05010', sure: 'preservation', allow: NEEDS },
  { to: '05020', sure: 'growth capital|objective|need|indicator', likely: 'growth', allow: NEEDS },
  { to: '05030', sure: 'income objective|need|indicator|targetmarket', allow: NEEDS },
  { to: '05030', likely: 'income', homeOnly: true },
  { to: '05040', sure: 'hedged objective|need|indicator|targetmarket', allow: NEEDS },
  { to: '05050', sure: 'leveraged objective|need|indicator', allow: `option ${NEEDS}` },
  { to: '05070', likely: 'pension objective|need|indicator|targetmarket', allow: `germany ${NEEDS}` },
  {
    to: '05080',
    fact: 'holding period',
    sure: 'holding period|time, horizon, recommended investment period|time',
    likely: 'recommended period, investment period',
    allow: `recommended min investment year time period priips kid ${CLIENT}`,
  },
  { to: '05105', sure: 'sustainability preference', allow: `consider ${CLIENT}` },
  { to: '06010', sure: 'executiononly', allow: CHANNEL },
  { to: '06020', sure: 'appropriateness', allow: `executiononly execution test ${CHANNEL}` },
  { to: '06030', sure: 'advice', allow: `investment ${CHANNEL}` },
  { to: '06040', sure: 'discretionary', likely: 'fund management', allow: `management ${CHANNEL}` },
  // Since 2023 a bare "risk class" from 1 to 7 is nearly always the KID's, but the header doesn't say so.
  {
    to: '04010',
    fact: 'SRI',
    sure: 'sri, risk priips|kid',
    likely: 'risk indicator|class|category|value',
    // A "risk rating" is as often a vendor's, on a scale of its own.
    weak: 'risk',
    allow: `priips kid ${RISK_SCALE}`,
  },
  { to: '04010', fact: 'SRI', weak: 'risk', allow: 'one 7', shape: /^[1-7](?: ?\/ ?7)?$/ },
];

const periodEdge = (to: string, edge: string): FieldRule[] => [
  { to, sure: `expost ${edge}`, allow: 'date period fee reference' },
  { to, sure: `${edge} reference|reporting|calculation|fee period`, allow: 'date fee', homeOnly: true },
  { to, likely: `${edge} period`, allow: 'date fee', homeOnly: true },
];

/** A cost that doesn't say "ex-post" is the ex-ante figure. */
const COSTS: FieldRule[] = [
  { to: '08030', sure: 'ongoing expost', likely: 'ter expost', allow: `fee total gross applied ${YEARLY}` },
  { to: '08050', sure: 'management fee expost', allow: `applied ongoing ${YEARLY}` },
  { to: '08060', sure: 'distribution fee expost', allow: `ongoing ${YEARLY}` },
  {
    to: '07140',
    fact: 'incidental costs',
    sure: 'incidental fee|exante, performance fee exante',
    allow: `fee performance ${EX_ANTE}`,
  },
  { to: '07140', fact: 'incidental costs', likely: 'performance fee', allow: 'applied', homeOnly: true },
  { to: '08080', sure: 'incidental|performance expost', allow: `fee performance ${YEARLY}` },
  {
    to: '07080',
    fact: 'typical exit fee',
    sure: `${each(EXIT, 'typical')}, ${each(EXIT, 'recommended holding period')}`,
    allow: 'oneoff after end typical',
  },
  {
    to: '07130',
    fact: 'transaction costs',
    sure: 'transaction fee, transaction exante',
    // A platform's list means its own commission by this.
    weak: 'trading|dealing fee',
    allow: `fee ongoing priips kid total direct indirect ${EX_ANTE}`,
  },
  { to: '08070', sure: 'transaction expost', likely: 'transaction fee applied', allow: `fee ongoing ${YEARLY}` },
  { to: '09010', fact: 'UK transaction costs', sure: 'transaction fee uk', allow: EX_ANTE },
  { to: '07105', sure: 'borrowing fee', allow: `uk ${EX_ANTE}` },
  { to: '08045', sure: 'borrowing fee expost', allow: 'uk' },
  { to: '07160', sure: 'exante date', allow: 'fee reference' },
  ...periodEdge('08090', 'start'),
  ...periodEdge('08100', 'end'),
];

const PRODUCT: FieldRule[] = [
  {
    to: '00070',
    fact: 'issuer',
    likely: 'issuer, provider, fund company',
    allow: 'company legal full description',
    homeOnly: true,
  },
  { to: '00047', sure: 'distribution|dividend cash' },
  { to: '00060', likely: 'product type, legal structure, ucits', allow: 'not', homeOnly: true },
  {
    to: '00096',
    likely: 'listing',
    allow: 'type method',
    shape: /^(?:[UP]|units?|percent(?:age)?|%)$/i,
    homeOnly: true,
  },
];

export const headers: Headers = {
  title: 'FinDatEx EMT',
  idPrefix: 'OFEM',
  rules: [...PRODUCT, ...COSTS, ...TARGET_MARKET],
  facts: {
    ISIN: '00010',
    'manufacturer LEI': '00073',
    name: '00030',
    currency: '00040',
    maturity: '00065',
    manufacturer: '00070',
    'manufacturer email': '00074',
    guarantor: '00080',
    'is leveraged': '00100',
    'is free of retrocessions': '00110',
    'ongoing charge': '07100',
    'management fee': '07110',
    'distribution fee': '07120',
    'has performance fee': '00045',
    'entry fee': '07020',
    'entry fee to the fund': '07040',
    'exit fee': '07050',
    'exit fee to the fund': '07070',
    SRRI: '04020',
  },
};
