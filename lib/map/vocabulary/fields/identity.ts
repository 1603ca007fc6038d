import { MORE_THAN_A_CLASS } from '../kinds-of-names';
import type { FieldRule } from '../types';

/** Ten words or more that end in a full stop describe a thing, and don't name it. */
const NO_PROSE = '(?!(?:\\S+\\s+){9,}\\p{Ll}+\\.$)';
const NAME = new RegExp(`^${NO_PROSE}(?=.*\\p{L}{2}).{4,}$`, 'su');
/** As short as "DAX" or "S&P 500". */
const INDEX_NAME = new RegExp(`^${NO_PROSE}(?=.*\\p{L}.*\\p{L}).{3,}$`, 'su');
/** Most markets' codes begin with X. Other codes of four letters are as likely a fund's symbol on the exchange. */
const LIKELY_MIC = /^(?:X[A-Z\d]{3}|ETFP|MTAA|ARCX|BAT[ES]|CHIX|CEUX|TGAT|AQ[A-Z]{2})$/;
const SEVERAL_WORDS = new RegExp(`^${MORE_THAN_A_CLASS}(?=.{14})\\S+(?:\\s+\\S+){2}`, 'iu');
/** Nordic lists call an exchange's symbol a short name. */
const SHORT_NAME = /^(?![A-Z\d]{1,8}$).{3,60}$/;
const BLOOMBERG = /^[A-Z\d][A-Z\d/.]{1,11}(?:[ :][A-Z][A-Z\d])?(?: (?:Equity|Index))?$/i;
/** Only with its market code is a mere "ticker" Bloomberg's: "ALDG" alone is an exchange's symbol. */
const BLOOMBERG_WITH_MARKET = /^[A-Z\d][\w/.]{1,11} [A-Z][A-Z\d](?: Equity)?$/i;
const RIC = /^[.A-Z\d][\w.=^]{2,19}$/i;
const EXCHANGE_NAME =
  /exchange|b[oö]e?rs|bourse|bolsa|euronext|xetra|etf ?plus|nasdaq|nyse|cboe|london|frankfurt|milan|paris|amsterdam|z[uü]rich|\b(?:LSE|SIX)\b/i;
const EXCHANGE = 'listing exchange namedvenue trading primary local';

/** Identifiers, names, countries, currencies and dates of the fund and its share class. */
export const IDENTITY: FieldRule[] = [
  { to: { openfunds: 'OFST020000', emt: '00010', ept: '00030' }, sure: 'isin', allow: 'number primary subfund' },
  { to: { openfunds: 'OFST020000', emt: '00010', ept: '00030' }, weak: 'code, product, share, class', allow: 'number' },
  { to: { openfunds: 'OFST710102' }, sure: 'master isin' },
  {
    to: { openfunds: 'OFST020015' },
    sure: 'wkn',
    likely: 'germany code|number',
    allow: 'code number germany',
    shape: /^(?:000)?[A-Z\d]{6}$/i,
  },
  {
    to: { openfunds: 'OFST020010' },
    sure: 'valor',
    allow: 'code number namedvenue switzerland',
    shape: /^(?:\d{4,9}|\d{1,3}(?:['’ .]\d{3}){1,2})$/,
  },
  // Swiss documents call the valor a security number.
  { to: { openfunds: 'OFST020010' }, weak: 'product number', shape: /^\d{1,3}['’ ]?\d{3}['’ ]?\d{3}$/ },
  { to: { openfunds: 'OFST020040' }, sure: 'sedol', allow: `code number uk ${EXCHANGE}`, shape: /^[A-Z\d]{5,7}$/i },
  { to: { openfunds: 'OFST020005' }, sure: 'cusip', allow: 'code number', shape: /^[A-Z\d*@#]{7,9}$/i },
  { to: { openfunds: 'OFST020025' }, sure: 'figi', allow: 'code bloomberg', shape: /^[A-Z]{2}G[A-Z\d]{9}$/ },
  { to: { openfunds: 'OFST350015' }, sure: 'cfi', allow: 'code', shape: /^[A-Z]{6}$/ },
  {
    to: { openfunds: 'OFST020020' },
    sure: 'bloomberg',
    allow: 'code ticker primary',
    shape: BLOOMBERG,
  },
  {
    to: { openfunds: 'OFST060000' },
    sure: 'bloomberg listing|exchange|namedvenue|trading',
    allow: `code ticker ${EXCHANGE}`,
    shape: BLOOMBERG,
  },
  { to: { openfunds: 'OFST020020' }, likely: 'ticker', allow: 'code primary', shape: BLOOMBERG_WITH_MARKET },
  {
    to: { openfunds: 'OFST060000' },
    likely: 'ticker listing|exchange|namedvenue',
    allow: `code ${EXCHANGE}`,
    shape: BLOOMBERG_WITH_MARKET,
  },
  { to: { openfunds: 'OFST060010' }, sure: 'reuters', allow: `code ticker ${EXCHANGE}`, shape: RIC },
  { to: { openfunds: 'OFST010030' }, sure: 'lei fund|subfund', likely: 'lei', allow: 'number' },
  { to: { openfunds: 'OFST010035' }, sure: 'lei umbrella', allow: 'number' },
  {
    to: { openfunds: 'OFST001030', emt: '00073', ept: '00016' },
    sure: 'lei manco|manufacturer',
    likely: 'lei issuer|manager|provider',
    allow: 'number',
  },
  { to: { openfunds: 'OFST001410' }, sure: 'lei custodian', allow: 'bank' },
  { to: { openfunds: 'OFST001445' }, sure: 'lei depositary', allow: 'bank' },
  { to: { openfunds: 'OFST710100' }, sure: 'cnmv number|registration|code', allow: 'number registration' },

  {
    to: { openfunds: 'OFST010020', emt: '00030', ept: '00050' },
    sure: 'fund name',
    likely: 'name, fund, fund description, etf name, product name',
    allow: 'legal full',
    shape: NAME,
  },
  {
    to: { openfunds: 'OFST010110', emt: '00030', ept: '00050' },
    sure: 'subfund',
    weak: 'fund name',
    allow: 'legal full description',
    shape: NAME,
  },
  {
    to: { openfunds: 'OFST020060', emt: '00030', ept: '00050' },
    sure: 'class|share name, class full, class description',
    likely: 'class',
    allow: 'legal full subfund',
    shape: SEVERAL_WORDS,
  },
  {
    to: { openfunds: 'OFST020060', emt: '00030', ept: '00050' },
    sure: 'name, product|etf description',
    likely: 'product, etf',
    allow: 'legal full investment',
    shape: NAME,
    unique: true,
  },
  {
    to: { openfunds: 'OFST020060', emt: '00030', ept: '00050' },
    weak: 'description, investment',
    shape: /^(?=.{10,110}$)\S+\s+\S.*[^.]$/,
  },
  {
    to: { openfunds: 'OFST020050' },
    sure: 'class extension',
    likely: 'class, share name',
    weak: 'class|share type',
    allow: 'category short code',
    shape: /^(?=.*\p{L}|\d{1,2}$)(?:\S{1,13}|(?=.{1,26}$)(?:\S+\s+){1,5}\S+)$/u,
  },
  { to: { openfunds: 'OFST020070' }, sure: 'short name', likely: 'short description', shape: SHORT_NAME },
  {
    to: { openfunds: 'OFST005010' },
    sure: 'umbrella, abovesubfunds',
    likely: 'legal company',
    allow: 'legal company investment structure',
    shape: NAME,
  },
  { to: { openfunds: 'OFST005000' }, likely: 'umbrella', allow: 'structure' },

  {
    to: { openfunds: 'OFST010010' },
    sure: 'domicile, country incorporation',
    likely: 'incorporation, country registration|issue|launch|legal|fund',
    weak: 'country, registration, launch',
    allow: 'country legal incorporation subfund registration regulation tax structure',
  },
  { to: { openfunds: 'OFST005015' }, sure: 'domicile|country umbrella', allow: 'country' },
  { to: { openfunds: 'OFST001035' }, sure: 'domicile|country manco', allow: 'country' },
  {
    to: { openfunds: 'OFST020540', emt: '00040', ept: '00060' },
    sure: 'currency class|share, currency, denomination class|share',
    likely: 'currency nav|price|dealing|issue|valuation|subscription, denomination',
    allow: 'denomination calculation',
  },
  { to: { openfunds: 'OFST020540', emt: '00040', ept: '00060' }, sure: 'currency class|share base|reference' },
  {
    to: { openfunds: 'OFST010410', emt: '00040', ept: '00060' },
    sure: 'currency fund|subfund|base',
    likely: 'currency reference|reporting',
    allow: 'base reference denomination subfund',
  },

  {
    to: { openfunds: 'OFST010240' },
    sure: 'fund|subfund launch|start|incorporation, start date onlystart',
    likely: 'launch, incorporation date, active start, launch start trading',
    weak: 'start date',
    allow: 'date day first subfund',
  },
  {
    to: { openfunds: 'OFST020560' },
    sure: 'class|share launch|start',
    likely: 'first nav|price|valuation|share|subscription|dealing date, first nav, issue date',
    weak: 'launch',
    allow: 'date day first',
  },
  { to: { openfunds: 'OFST010800', emt: '00065', ept: '01130' }, sure: 'maturity', allow: 'date day target' },
  { to: { openfunds: 'OFST020566' }, likely: 'termination date' },
  {
    to: { openfunds: 'OFST010440' },
    sure: 'fiscal year end, year end',
    likely: 'fiscal year, base date, base period end',
    allow: 'date day base annual month reporting',
  },
  { to: { openfunds: 'OFST013000' }, sure: 'prospectus date' },
  { to: { openfunds: 'OFST020545' }, likely: 'status', weak: 'active' },

  {
    to: { openfunds: 'OFST062000' },
    sure: 'listing date|day, first trading date|day, start trading|listing, listing trading date',
    likely: 'listing, launch exchange|namedvenue date, first trading, start exchange',
    allow: `first date day ${EXCHANGE}`,
  },
  {
    to: { openfunds: 'OFST062010' },
    sure: 'currency listing|trading|exchange|namedvenue',
    allow: `base ${EXCHANGE}`,
  },
  {
    to: { openfunds: 'OFST062030' },
    sure: 'mic',
    allow: `code market ${EXCHANGE}`,
    shape: /^[A-Z\d]{4}$/,
  },
  { to: { openfunds: 'OFST062030' }, likely: 'exchange|market code', allow: `market ${EXCHANGE}`, shape: LIKELY_MIC },
  { to: { openfunds: 'OFST062040' }, sure: 'exchange', likely: 'market listing|trading', allow: EXCHANGE },
  {
    to: { openfunds: 'OFST062040' },
    likely: 'listing',
    weak: 'market, trading, exchange|market reference',
    allow: EXCHANGE,
    shape: EXCHANGE_NAME,
  },
  { to: { openfunds: 'OFST062045' }, sure: 'status listing|trading' },
  { to: { openfunds: 'OFST062050' }, sure: 'primary listing' },
  { to: { openfunds: 'OFST060050' }, sure: 'inav bloomberg', allow: `code ticker ${EXCHANGE}`, shape: BLOOMBERG },
  { to: { openfunds: 'OFST060060' }, sure: 'inav reuters', allow: `code ticker ${EXCHANGE}`, shape: RIC },
  { to: { openfunds: 'OFST062025' }, sure: 'launch price|nav', likely: 'initial price|nav', allow: 'issue' },

  {
    to: { openfunds: 'OFST023200' },
    sure: 'benchmark',
    allow: 'index primary prospectus reference description underlying target performance',
    shape: INDEX_NAME,
  },
  {
    to: { openfunds: 'OFST023800' },
    sure: 'index',
    likely: 'underlying, index replication',
    allow: 'underlying base description reference target full',
    shape: INDEX_NAME,
  },
  {
    to: { openfunds: 'OFST023205' },
    sure: 'benchmark bloomberg',
    likely: 'benchmark ticker',
    allow: 'code ticker index',
    shape: BLOOMBERG,
  },
  {
    to: { openfunds: 'OFST023820' },
    sure: 'index|underlying bloomberg',
    likely: 'index|underlying ticker',
    allow: 'code ticker underlying',
    shape: BLOOMBERG,
  },
  { to: { openfunds: 'OFST023830' }, sure: 'index|underlying reuters', allow: 'code ticker underlying', shape: RIC },
  { to: { openfunds: 'OFST023805' }, sure: 'index currency', likely: 'benchmark currency', allow: 'underlying base' },
  { to: { openfunds: 'OFST023810' }, likely: 'index type', allow: 'return underlying' },
];
