import type { Terms } from '@/lib/standards/headers';

/** English words for dealing terms, costs, risk and the target market, and for figures that have no field. */
export const ENGLISH_FIGURES: Terms = {
  // Dealing
  valuation: 'pricing, valued, priced',
  calculation: 'calc, calculated',
  cutoff: 'deadline, dealing deadline, order deadline, cut off point, order acceptance',
  settlement: 'settle, settl, sett, value date',
  subscription: 'subs, subscr, purchase, buy, buying, sub',
  redemption: 'red, reds, redemp, sell, repurchase, withdrawal',
  switch: 'conversion, switching',
  initial: 'init',
  subsequent: 'additional, top up, further, follow on, subseq',
  holding: 'hold, balance, remaining',
  lockup: 'lock in',
  swing: 'swinging',
  dilution: 'anti dilution',
  decimals: 'decimal places, fractionalisation',

  // Costs
  fee: 'cost, charge, expense, load, chg, chrg, exp',
  // Alone, such a word is what a seller earns, and never the fund's running cost.
  'fee salespay': 'commission',
  ongoing: 'recurring, running, recurrent',
  'ongoing fee':
    'ocf, ogc, oc, ongoing charges figure, ocr, total annual fund charge, total annual charge, total fund charge, ' +
    'ongoing charge figure, annual running cost, total ongoing charges, ocf ter, ter ocf',
  ter:
    'total expense ratio, expense ratio, total expenses ratio, total exp ratio, exp ratio, exp rat, mer, ' +
    'ter kgast, total annual fund operating expenses, total annual operating expenses, total expense, ' +
    'total cost ratio, cost ratio, annual expense ratio, tcr',
  management: 'mgmt, mgt, mngt, mgnt, man, mngmt',
  'management fee':
    'amc, amf, imf, advisory fee, sponsor fee, annual management charge, investment management charge, ' +
    'fund management charge, fmc',
  administration: 'admin, administrative',
  operating: 'operational',
  allin: 'flat, all inclusive, unitary',
  entry: 'front, front end, upfront, preliminary, entrance',
  exit: 'back end, deferred',
  oneoff: 'one time',
  performance: 'perf, outperformance, incentive, success',
  transaction: 'trans, txn, trx, tx, transac',
  'transaction fee': 'ptc, trading costs, dealing costs',
  incidental: 'ancillary, carried interest',
  borrowing: 'gearing, financing',
  max: 'maximum, maximal, up to, cap, capped',
  min: 'minimum, minimal',
  applied: 'actual, effective, charged, act, charged to the fund',
  estimated: 'est, expected, forecast',
  expost: 'realised, realized',
  gross: 'including vat, incl vat, before rebate, before rebates, before discount, before waiver',
  including: 'incl, inc, inclusive',
  excluding: 'excl, ex, exc, without, exclusive, w o',
  acquired:
    'in favour of fund, in favour of the fund, in favor of fund, payable to the fund, paid to the fund, to fund, ' +
    'to the fund, within the fund, remains within the fund, remains in the fund, retained by the fund, ' +
    'credited to the fund, in favor of the fund, for the benefit of the fund',
  unacquired:
    'non acquired, not acquired, in favour of distributor, to distributor, to the distributor, ' +
    'in favour of the distributor, in favor of distributor, paid to the distributor',
  highwatermark: 'hwm',
  riy: 'reduction in yield, annual cost impact, cost impact',

  // Risk, target market and scenarios
  srri:
    'synthetic risk and reward indicator, synthetic risk reward indicator, risk and reward, risk reward, ' +
    'synthetic risk indicator ucits, risk and reward profile, risk reward profile',
  sri: 'summary risk indicator, priips risk indicator, summary risk',
  mrm: 'market risk measure',
  crm: 'credit risk measure',
  vev: 'var equivalent volatility',
  'risk class ownscale': 'product risk class, product risk rating, product risk category, prc',
  tolerance: 'appetite',
  recommended: 'rec, recomm, suggested',
  'recommended holding period': 'rhp, suggested holding period, recommended minimum term',
  targetmarket: 'tm, target group',
  investor: 'client, customer',
  retail: 'private, non professional',
  professional: 'prof, pro',
  'eligible counterparty': 'ecp',
  knowledge: 'experience, k e, expertise',
  advanced: 'experienced',
  bear: 'ability, able, capacity, bearing',
  not: 'no, non, cannot, can not, none',
  limited: 'partial',
  beyond: 'exceeding, more than, above, in excess of',
  guarantee: 'guaranteed, protection, protected',
  growth: 'appreciation',
  need: 'looking for, seeking',
  pension: 'retirement',
  sustainability: 'esg, sustainable',
  preference: 'pref',
  executiononly: 'exec only, xo',
  appropriateness: 'non advised',
  advice: 'advised',
  discretionary: 'dpm',
  channel: '',
  scenario: 'scen',
  stress: 'stressed',
  unfavourable: 'unfavorable, unfav, pessimistic',
  moderate: 'mod',
  favourable: 'favorable, fav, optimistic',
  after: 'if you exit after, if you cash in after, on exit after',
  past: 'historic, historical',
  publication: 'published, pub',
  alert: 'warning',

  // What has no field
  nav: 'net asset value',
  price: 'px, bid, ask, offer, close, quote, closing',
  assets: 'aum, net assets, tna, size, assets under management, market cap, fum, nav total',
  outstanding: 'in issue, in circulation',
  return: 'ret, rtn, ytd, mtd, qtd, year to date, cumulative, since inception, since launch',
  yield: 'ytm, yld, ytw, coupon',
  rating: 'star, quartile, medalist, globes',
  statistic:
    'rank, ranking, sharpe, beta, alpha, tracking error, tracking difference, drawdown, standard deviation, p e, ' +
    'p b, spread, convexity, std dev, correlation, percentile, decile, quintile, tercile',
  volatility: 'vol',
  duration: '',
  volume: 'turnover, flow, inflow, creation unit, creation basket, creation size, lot size',
  change: 'chng',
  taxonomy: 'taxonomie, tassonomia, taxonomía',
  region: 'geography, geographic, geographical, focus, exposure, theme',
  sector: 'industry, peer group, segment',
  comment: 'note, remark, footnote',
  document: 'factsheet, doc',
  fx: 'exchange rate, foreign exchange',
  weight: 'weighting, constituents, positions',
  payment: 'pay, pays, paid, payable, paying',
  record: '',
  'half recommended holding period': 'rhp 2',
  contract: 'platform, wrap, account, waiver, discount, saving, tier, broker, brokerage, courtage',
  annualreport: 'audited',
  stamp: 'created, modified, timestamp',
  standard: 'regular, normal, std, default',
  regulation: 'regulatory',
  austria: 'austrian, oekb',
  switzerland: 'swiss',
  'reporting fund': 'rf',
  bvv: 'bvv 2, opp 2',
  savingsplan: 'savings plan, regular saving, monthly saving, saving plan, investment plan, regular investing',
  'entry fee':
    'sales charge, sales load, sales fee, sales commission, buying charge, front end sales charge, ' +
    'initial sales charge',
  'subscription fee acquired applied': 'subscription spread, issue spread, issuing spread, entry spread',
  'redemption fee acquired applied': 'redemption spread, exit spread',
  'min investment':
    'minimum ticket, min ticket, minimum order size, min order size, minimum order amount, minimum deposit, ' +
    'minimum purchase, min purchase, minimum lump sum, minimum buy in, minimum application',
  'exit fee': 'cdsc, selling charge, deferred sales charge',
  quantity: 'qty, no of shares, no of units, units held, shares held, position size',
  tax: 'stamp duty, withholding',
};
