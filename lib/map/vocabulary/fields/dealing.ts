import type { FieldRule } from '../types';

const BUYING = 'investment subscription amount base currency single oneoff';

/** Valuation, orders, settlement and minimums. */
export const DEALING: FieldRule[] = [
  {
    to: { openfunds: 'OFST020300', ept: '01010' },
    sure: 'valuation|nav|price frequency',
    likely: 'calculation frequency',
    weak: 'valuation, nav calculation, frequency, listing',
    allow: 'nav calculation valuation publication',
  },
  { to: { openfunds: 'OFST010250' }, sure: 'valuation point|time', allow: 'time point uk' },
  {
    to: { openfunds: 'OFST405521' },
    sure: 'subscription frequency',
    likely: 'dealing|trading frequency',
    weak: 'dealing, liquidity, dealing|trading day',
    allow: 'dealing',
  },
  { to: { openfunds: 'OFST425561' }, sure: 'redemption frequency', allow: 'dealing' },
  {
    to: { openfunds: 'OFST410100' },
    sure: 'cutoff subscription',
    likely: 'cutoff',
    allow: 'time point dealing trading cet gmt t',
  },
  { to: { openfunds: 'OFST430100' }, sure: 'cutoff redemption', allow: 'time point dealing trading cet gmt' },
  { to: { openfunds: 'OFST410092' }, sure: 'cutoff timezone', weak: 'timezone' },
  {
    to: { openfunds: 'OFST410700' },
    sure: 'settlement subscription',
    likely: 'settlement',
    allow: 'period day time frequency t dealing trading primary market',
  },
  { to: { openfunds: 'OFST430150' }, sure: 'settlement redemption', allow: 'period day time frequency t' },
  { to: { openfunds: 'OFST410060' }, likely: 'notice subscription', allow: 'period day' },
  { to: { openfunds: 'OFST410065' }, likely: 'notice redemption', allow: 'period day' },
  { to: { openfunds: 'OFST410954' }, sure: 'lockup day', allow: 'period' },
  {
    to: { openfunds: 'OFST400230' },
    sure: 'min investment|subscription|initial',
    likely: 'min amount, initial investment|subscription, min entry|dealing',
    allow: `initial first ${BUYING}`,
  },
  {
    to: { openfunds: 'OFST400220' },
    sure: 'min investment|subscription|initial share',
    likely: 'min investment|subscription|initial',
    allow: 'initial first number investment subscription',
  },
  {
    to: { openfunds: 'OFST400260' },
    sure: 'min subsequent',
    likely: 'subsequent investment|subscription',
    allow: BUYING,
  },
  { to: { openfunds: 'OFST400250' }, sure: 'min subsequent share', allow: 'number investment subscription' },
  { to: { openfunds: 'OFST400240' }, sure: 'min investment|subscription|initial currency', allow: `initial ${BUYING}` },
  { to: { openfunds: 'OFST420230' }, likely: 'min redemption', allow: 'amount' },
  { to: { openfunds: 'OFST430300' }, sure: 'min holding investment|amount', likely: 'min holding', allow: 'amount' },
  { to: { openfunds: 'OFST401002' }, sure: 'valuation|price method|base', allow: 'single dual' },
  { to: { openfunds: 'OFST401003' }, likely: 'swing valuation|price' },
  { to: { openfunds: 'OFST401005' }, sure: 'swing rate' },
  { to: { openfunds: 'OFST454300' }, likely: 'dilution levy' },
  { to: { openfunds: 'OFST402500' }, sure: 'decimals share', likely: 'decimals', allow: 'number max' },
  { to: { openfunds: 'OFST402600' }, sure: 'decimals nav|price', allow: 'number max' },
  { to: { openfunds: 'OFST023100' }, sure: 'investment status', weak: 'status, subscription|dealing status' },
];
