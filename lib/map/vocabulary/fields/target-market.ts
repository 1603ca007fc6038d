import type { FieldRule } from '../types';

const CLIENT = 'targetmarket investor type category eligible';
const KNOWLEDGE = `knowledge ${CLIENT}`;
const LOSSES = `bear capital loss ${CLIENT}`;
const NEEDS = `objective need return indicator investment capital ${CLIENT}`;
const CHANNEL = `distribution sales strategy channel service ${CLIENT}`;

/** The MiFID target market, as in-house sheets word it. */
export const TARGET_MARKET: FieldRule[] = [
  { to: { emt: '00050' }, sure: 'general reference date', likely: 'date', allow: 'reference reporting general' },
  { to: { emt: '01000' }, sure: 'targetmarket date', allow: 'reference' },
  { to: { emt: '01010' }, sure: 'retail investor|targetmarket', likely: 'retail', allow: CLIENT },
  { to: { emt: '01020' }, sure: 'professional investor|targetmarket', likely: 'professional', allow: CLIENT },
  { to: { emt: '01030' }, sure: 'eligible counterparty', allow: CLIENT },
  { to: { emt: '02010' }, sure: 'basic|base investor|knowledge, low knowledge', likely: 'basic', allow: KNOWLEDGE },
  { to: { emt: '02020' }, sure: 'informed investor|knowledge, medium knowledge', likely: 'informed', allow: KNOWLEDGE },
  { to: { emt: '02030' }, sure: 'advanced investor|knowledge, high knowledge', likely: 'advanced', allow: KNOWLEDGE },
  { to: { emt: '02040' }, sure: 'expert investor|knowledge', likely: 'expert', allow: `germany ${KNOWLEDGE}` },
  { to: { emt: '03010' }, sure: 'not|excluding loss', allow: LOSSES },
  { to: { emt: '03020' }, sure: 'limited loss', allow: LOSSES },
  { to: { emt: '03030' }, sure: 'limited loss value|percent', allow: LOSSES },
  { to: { emt: '03040' }, sure: 'not|excluding guarantee, total|full loss', allow: `need max ${LOSSES}` },
  { to: { emt: '03050' }, sure: 'beyond loss', allow: `investment initial ${LOSSES}` },
  { to: { emt: '04030' }, likely: 'risk tolerance', allow: `vendor method ${CLIENT}` },
  { to: { emt: '05010' }, sure: 'preservation', allow: NEEDS },
  { to: { emt: '05020' }, sure: 'growth capital|objective|need|indicator', likely: 'growth', allow: NEEDS },
  { to: { emt: '05030' }, sure: 'income objective|need|indicator|targetmarket', allow: NEEDS },
  { to: { emt: '05030' }, likely: 'income', homeOnly: true },
  { to: { emt: '05040' }, sure: 'hedged objective|need|indicator|targetmarket', allow: NEEDS },
  { to: { emt: '05050' }, sure: 'leveraged objective|need|indicator', allow: `option ${NEEDS}` },
  { to: { emt: '05070' }, likely: 'pension objective|need|indicator|targetmarket', allow: `germany ${NEEDS}` },
  {
    to: { emt: '05080', ept: '01120' },
    sure: 'holding period|time, horizon, recommended investment period|time',
    likely: 'recommended period, investment period',
    allow: `recommended min investment year time period priips kid ${CLIENT}`,
  },
  { to: { emt: '05105' }, sure: 'sustainability preference', allow: `consider ${CLIENT}` },
  { to: { emt: '06010' }, sure: 'executiononly', allow: CHANNEL },
  { to: { emt: '06020' }, sure: 'appropriateness', allow: `executiononly execution test ${CHANNEL}` },
  { to: { emt: '06030' }, sure: 'advice', allow: `investment ${CHANNEL}` },
  { to: { emt: '06040' }, sure: 'discretionary', likely: 'fund management', allow: `management ${CHANNEL}` },
];
