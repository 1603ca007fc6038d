import type { FieldRule } from '../../headers';

const BUYING = 'investment subscription amount base currency single oneoff';

/** Valuation, orders, settlement and minimums. */
export const DEALING: FieldRule[] = [
  {
    to: 'OFST020300',
    fact: 'valuation frequency',
    sure: 'valuation|nav|price frequency',
    likely: 'calculation frequency',
    weak: 'valuation, nav calculation, frequency, listing',
    allow: 'nav calculation valuation publication',
  },
  { to: 'OFST010250', sure: 'valuation point|time', allow: 'time point uk' },
  {
    to: 'OFST405521',
    sure: 'subscription frequency',
    likely: 'dealing|trading frequency',
    weak: 'dealing, liquidity, dealing|trading day',
    allow: 'dealing',
  },
  { to: 'OFST425561', sure: 'redemption frequency', allow: 'dealing' },
  { to: 'OFST410100', sure: 'cutoff subscription', likely: 'cutoff', allow: 'time point dealing trading cet gmt t' },
  { to: 'OFST430100', sure: 'cutoff redemption', allow: 'time point dealing trading cet gmt' },
  { to: 'OFST410092', sure: 'cutoff timezone', weak: 'timezone' },
  {
    to: 'OFST410700',
    sure: 'settlement subscription',
    likely: 'settlement',
    allow: 'period day time frequency t dealing trading primary market',
  },
  { to: 'OFST430150', sure: 'settlement redemption', allow: 'period day time frequency t' },
  { to: 'OFST410060', likely: 'notice subscription', allow: 'period day' },
  { to: 'OFST410065', likely: 'notice redemption', allow: 'period day' },
  { to: 'OFST410954', sure: 'lockup day', allow: 'period' },
  {
    to: 'OFST400230',
    sure: 'min investment|subscription|initial',
    likely: 'min amount, initial investment|subscription, min entry|dealing',
    allow: `initial first ${BUYING}`,
  },
  {
    to: 'OFST400220',
    sure: 'min investment|subscription|initial share',
    likely: 'min investment|subscription|initial',
    allow: 'initial first number investment subscription',
  },
  { to: 'OFST400260', sure: 'min subsequent', likely: 'subsequent investment|subscription', allow: BUYING },
  { to: 'OFST400250', sure: 'min subsequent share', allow: 'number investment subscription' },
  { to: 'OFST400240', sure: 'min investment|subscription|initial currency', allow: `initial ${BUYING}` },
  { to: 'OFST420230', likely: 'min redemption', allow: 'amount' },
  { to: 'OFST430300', sure: 'min holding investment|amount', likely: 'min holding', allow: 'amount' },
  { to: 'OFST401002', sure: 'valuation|price method|base', allow: 'single dual' },
  { to: 'OFST401003', likely: 'swing valuation|price' },
  { to: 'OFST401005', sure: 'swing rate' },
  { to: 'OFST454300', likely: 'dilution levy' },
  { to: 'OFST402500', sure: 'decimals share', likely: 'decimals', allow: 'number max' },
  { to: 'OFST402600', sure: 'decimals nav|price', allow: 'number max' },
  { to: 'OFST023100', sure: 'investment status', weak: 'status, subscription|dealing status' },
];
