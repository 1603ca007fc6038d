import type { Terms } from '@/lib/standards/headers';

/** English words for a fund, its firms and its structure, with the abbreviations of databases and data vendors. */
export const ENGLISH_FUND: Terms = {
  filler:
    'the, of, a, an, and, or, in, on, at, to, for, by, as, with, from, per, if, any, its, this, who, which, are, be, ' +
    'can, s, e g, eg, i e, etc, applicable, where, please, p a, pa, per annum, per year, optional, mandatory, ' +
    'required, out of, according to, used, obtained, click for, see, under, in place, is, what, when, was, ' +
    'enter, provide, specify, indicate',
  flag: 'is, has, does, flag, flg, y n, yn, yes no, true false, existing, exists, applies',
  percent: 'pct, perc, percentage, per cent, bps, bp, basis points, decimal, fraction',

  // What the column is about
  fund: 'fnd, fd, portfolio, ptf, scheme, mutual fund, investment fund, uci, underlying fund, unit trust, investment trust',
  subfund: 'compartment, sub fd',
  umbrella:
    'umb, parent fund, fund range, oeic name, issuing entity, parent scheme, name of ucits, ucits name, ' +
    'fund umbrella, legal umbrella, umbrella company, fund structure name',
  'umbrella name': 'trust, icav',
  class: 'share class, unit class, sh class, shcl, shr cls, shr class, sc, cls, tranche, share cl',
  share: 'unit, shr',
  product: 'instrument, financial instrument, security, securities, sec, instr, prod, financial product',
  etf: 'exchange traded fund, etp, exchange traded product, etf etc, etf etp, tracker',
  etc: 'exchange traded commodity',
  etn: 'exchange traded note',
  index: 'idx, indices, indx',
  benchmark:
    'bm, bmk, bmark, bench, comparator, reference index, reference benchmark, comparative index, comparison index, ' +
    'comparator index, performance comparator, bnch',
  underlying: 'tracked, undl, replicated, tracks, underlying asset, underlying exposure, followed, tracked underlying',
  inav: 'indicative nav, iopv, iiv, intraday nav, indicative net asset value',
  listing:
    'listed, admission, quoted, quotation, admitted, list date, admission to trading, admitted to trading, ' +
    'first listed, cross listing',
  exchange:
    'stock exchange, exch, venue, trading venue, bourse, trading place, marketplace, stock market, ' +
    'place of listing, execution venue, listing venue, listing place, trading platform, exchanges',
  market: 'mkt',
  trading: 'trade, traded, trad, trdg',
  dealing: 'deal, order',
  feeder: '',

  // Who
  company: 'firm, comp, entity, house, corporation',
  group: 'family, brand, branding, grp',
  manco:
    'management company, mgmt company, mgmt co, man co, acd, authorised corporate director, aifm, ' +
    'authorised fund manager, fund management company, operator, scheme operator, afm, management co, ' +
    'fund operator, authorised manager, responsible entity, ucits manager, manager of the scheme',
  provider:
    'sponsor, asset manager, am, asset management company, amc, fund house, asset management firm, ' +
    'asset management, fund family, fund complex, product provider, fund firm, investment house, asset house',
  issuer: 'issuing company',
  manufacturer: 'manuf',
  producer: '',
  promoter: 'promotor, initiator',
  manager: 'mgr, mngr, mangr, managed by',
  administrator:
    'administrative agent, central administration, fund accountant, administration agent, ' +
    'fund administration agent, accounting agent',
  custodian: 'custody, safekeeping',
  depositary: 'depository',
  auditor: 'audit',
  adviser: 'advisor, advisory',
  registrar: 'transfer agent, transfer agency, ta',
  marketmaker:
    'liquidity provider, designated sponsor, specialist, authorised market maker, lead market maker, lmm, ' +
    'official liquidity provider',
  counterparty: 'counterparties, cpty',
  regulator:
    'supervisory authority, competent authority, supervisor, regulatory authority, regulated by, home regulator, ' +
    'supervising authority, nca',

  // What is said about it
  name: 'nm, nme, title, designation, label, marketing name, commercial name, display name, asset name, asset description',
  description: 'desc, descr, narrative, text, summary, wording, explanation',
  full: 'long, complete',
  short: 'abbreviated, abbreviation, abbr, abbrev',
  legal: 'corporate',
  official: '',
  extension: 'suffix, letter',
  code: 'id, identifier, identification, cd, ident, identifying',
  number: 'no, nr, num, nbr',
  date: 'dt, dte, as of, as at, dated, updated, last update',
  time: 'hour',
  timezone: 'tz',
  currency:
    'ccy, cur, curr, crncy, cry, currencies, cncy, fx code, currency symbol, quoted in, priced in, expressed in',
  denomination: 'denominated',
  base: 'accounting, basis',
  reference: 'ref',
  country: 'ctry, cntry, countries, nation',
  domicile:
    'dom, domiciled, domiciliation, jurisdiction, domicil, place of incorporation, home member state, ' +
    'place of domicile, residence, country of origin, legal seat, home state, home country, registered seat',
  incorporation: 'incorporated, origin, home, establishment, established',
  type: 'typ, kind, nature',
  category: 'cat, classification, categories',
  status: 'state, lifecycle',
  frequency: 'freq, periodicity, interval, cycle, schedule, how often',
  policy: 'treatment, use, usage, appropriation, handling',
  method: 'methodology, approach, model, technique, construction, implementation',
  structure: 'form, vehicle, wrapper, constitution',
  link: 'url, website, web address, web, hyperlink, homepage, web page, web site',
  email: 'mail, email address',
  address: 'addr, street, registered office',
  city: 'town',
  zip: 'postcode, postal code',
  phone: 'telephone, tel',
  amount: 'amt, sum, lump sum',
  value: 'val, figure, level',
  rate: 'ratio',
  indicator: 'ind, score, scale, profile, grade',
  period: 'term',
  month: 'mth, mths',
  partyear: 'monthly, quarterly, weekly, daily, per month, per quarter, per week, per day',
  year: 'yr, yrs, y',
  annual: 'annualised, annualized, yearly, ann',
  start: 'begin, beginning, commencement, from, since',
  'start date period': 'date from, from date',
  end: 'ending, to, until',
  first: '1st',
  one: '1',
  half: 'mid, intermediate, halfway',
  current: 'latest, last, present',
  previous: 'prior, old, former, prev',
  total: 'tot, overall, 100',
  primary: 'main, principal, prim',
  local: '',
  iso: 'iso 4217, iso 3166, iso 6166, alpha 2, iso 2, alpha 3, iso 3',
  data: 'info, information, details',
  prospectus: 'prosp, contractual, stated',
  kid: 'priips kid, key information document',
  kiid: 'key investor information document, key investor information',
  priips: 'priip',
  mifid: 'mifid ii, mifid 2, emt',
  ucits: 'ucit, ucits iii, ucits iv, ucits v',
  ucitsinvestable: 'ucits eligible, ucits eligibility, eligible for ucits',
  uk: 'united kingdom, hmrc, british',
  germany: 'german',
  language: 'lang',

  // Identifiers
  isin: 'international securities identification number',
  lei: 'legal entity identifier',
  valor: 'valoren, swiss security number, swiss security no, swiss securities number, swiss securities no, telekurs',
  sedol: 'sedol 1',
  figi: 'bbgid, bb global',
  bic: 'swift',
  mic: 'market identifier code',
  bloomberg: 'bbg, bb, bberg, blmbg, bbl',
  reuters: 'ric, refinitiv, thomson reuters, lseg',
  ticker: 'symbol, mnemonic, tidm, epic, tkr, mnemo',
  namedvenue:
    'xetra, lse, six, six swiss, euronext, borsa italiana, deutsche borse, nasdaq, nyse, cboe, bmv, asx, london, ' +
    'milan',
  vendor:
    'morningstar, lipper, citi, citicode, mex, mexid, factset, fe, mstar, internal, crm, own, in house, ' +
    'proprietary, our',

  // Life and structure
  launch:
    'inception, launched, incep, incept, creation, lnch, formation, founded, set up, established, opened, seed, ' +
    'seeded, go live, commencement of operations, start of operations, inception of operations, commenced, ' +
    'original launch, original inception, activation, initial offer, age, vintage, inception of fund, ' +
    'in existence since, live since, active since, established on, launching, debut, first offered, allotment',
  issue: 'issuance, issued',
  maturity: 'expiry, expiration, mat',
  termination: 'closure, liquidation, liquidated, terminated, wind up, wound up, dissolution, dissolved',
  fiscal: 'financial',
  'fiscal year': 'fy, accounting year, business year',
  'fiscal year end':
    'fye, accounting reference date, financial year close, fiscal year close, annual accounting date, ' +
    'accounting year end, balance sheet date, fund year end',
  distribution: 'dist, distr, distrib, distributing, distributed, dis',
  dividend: 'div, dvd, payout, pay out',
  income: 'inc, earnings, profit, proceeds',
  accumulation:
    'acc, accumulating, accum, capitalising, capitalisation, capitalizing, reinvesting, reinvestment, cap, accu',
  hedged: 'hedge, hedging, hdg, hdgd, fx hedged, hedged class, hgd',
  replication: 'repl, tracking, replicating, replicated',
  lending: 'loan, lend, stock lending, stock loan, lent, sec lending, securities lending',
  rebalance: 'rebalancing, rebal, reweighting',
  passive: 'passively, tracker',
  active: 'actively',
  leveraged: 'leverage, geared',
  objective: 'aim, goal, obj',
  strategy: 'style',
  investment: 'inv, invest, invested, investing',
  assetclass: 'asset type, asset category, asset group, asset classification, class of assets, broad asset class',
  fundoffunds: 'fof, fund of fund',
  moneymarket: 'mmf',
  sharia: 'shariah, islamic',
  eligible:
    'eligibility, compliant, compliance, qualifying, qualified, compatible, suitable, available, allowed, ' +
    'permitted, participates, availability, eligable, qualifies, permissible',
  reporting: 'report',
  'uk reporting status': 'ukrs, ukfrs, rfs',
  tax: 'taxation',
  isa: 'nisa, isaable',
  sipp: 'sippable',
  pea: 'french pea',
  clean: 'unbundled',
  retrocession: 'rebate, trailer, trail, inducement, kickback',
  registration:
    'registered, authorised, authorized, passported, passporting, notified, approved, authorisation, authorization',
  sales: 'sale, marketing, selling',
  complex: 'complexity',
  'open closed': 'capital variability, variability of capital',
  'full name': 'long comp name',

  // Words that change nothing, and words that make it a comparison or somebody else's
  plain:
    'headline, appointed, responsible, broad, macro, global, overview, relevant, designated, line, levied, band, ' +
    'programme, program, enabled, choice, exact, legally, currently, collected',
  another:
    'peer, median, average, avg, competitor, difference, diff, delta, uplift, reduction, negotiated, proposed, ' +
    'retained, collateral, invoice, campaign, promotion, research, insurer, insurance, largest, top, next, ' +
    'target funds, bond issuer, data provider, data source, hedge fund, fee share, merger, relaunch, comparison, ' +
    'replacement, successor, predecessor, parent, owner, cheapest, lowest, highest, weighted, contribution, ' +
    'your, my, employer, model portfolio, limit, threshold, budget, planned, competing, similar, suspension, ' +
    'simulated, hypothetical, illustrative, best fit, mpt, secondary, oldest, composite',
  'listing currency': 'quote currency',
  'primary exchange': 'home exchange, home market',
  'launch date': 'live date',
  'income policy': 'use of profits, use of earnings, appropriation of earnings, income distribution',
};
