import type { FieldRule } from '../../headers';
import { EXCHANGE_NAME, LIKELY_MIC, MORE_THAN_A_CLASS } from '../../kinds-of-names';

/** Ten words or more that end in a full stop describe a thing, and don't name it. */
const NO_PROSE = '(?!(?:\\S+\\s+){9,}\\p{Ll}+\\.$)';
const NAME = new RegExp(`^${NO_PROSE}(?=.*\\p{L}{2}).{4,}$`, 'su');
/** As short as "DAX" or "S&P 500". */
const INDEX_NAME = new RegExp(`^${NO_PROSE}(?=.*\\p{L}.*\\p{L}).{3,}$`, 'su');
const SEVERAL_WORDS = new RegExp(`^${MORE_THAN_A_CLASS}(?=.{14})\\S+(?:\\s+\\S+){2}`, 'iu');
/** Nordic lists call an exchange's symbol a short name. */
const SHORT_NAME = /^(?![A-Z\d]{1,8}$).{3,60}$/;
const BLOOMBERG = /^[A-Z\d][A-Z\d/.]{1,11}(?:[ :][A-Z][A-Z\d])?(?: (?:Equity|Index))?$/i;
/** Only with its market code is a mere "ticker" Bloomberg's: "ALDG" alone is an exchange's symbol. */
const BLOOMBERG_WITH_MARKET = /^[A-Z\d][\w/.]{1,11} [A-Z][A-Z\d](?: Equity)?$/i;
const RIC = /^[.A-Z\d][\w.=^]{2,19}$/i;
const EXCHANGE = 'listing exchange namedvenue trading primary local';

/** Identifiers, names, countries, currencies and dates of the fund and its share class. */
export const IDENTITY: FieldRule[] = [
  { to: 'OFST020000', fact: 'ISIN', sure: 'isin', allow: 'number primary subfund' },
  { to: 'OFST020000', fact: 'ISIN', weak: 'code, product, share, class', allow: 'number' },
  { to: 'OFST710102', sure: 'master isin' },
  {
    to: 'OFST020015',
    sure: 'wkn',
    likely: 'germany code|number',
    allow: 'code number germany',
    shape: /^(?:000)?[A-Z\d]{6}$/i,
  },
  {
    to: 'OFST020010',
    sure: 'valor',
    allow: 'code number namedvenue switzerland',
    shape: /^(?:\d{4,9}|\d{1,3}(?:['’ .]\d{3}){1,2})$/,
  },
  // Swiss documents call the valor a security number.
  { to: 'OFST020010', weak: 'product number', shape: /^\d{1,3}['’ ]?\d{3}['’ ]?\d{3}$/ },
  { to: 'OFST020040', sure: 'sedol', allow: `code number uk ${EXCHANGE}`, shape: /^[A-Z\d]{5,7}$/i },
  { to: 'OFST020005', sure: 'cusip', allow: 'code number', shape: /^[A-Z\d*@#]{7,9}$/i },
  { to: 'OFST020025', sure: 'figi', allow: 'code bloomberg', shape: /^[A-Z]{2}G[A-Z\d]{9}$/ },
  { to: 'OFST350015', sure: 'cfi', allow: 'code', shape: /^[A-Z]{6}$/ },
  { to: 'OFST020020', sure: 'bloomberg', allow: 'code ticker primary', shape: BLOOMBERG },
  {
    to: 'OFST060000',
    sure: 'bloomberg listing|exchange|namedvenue|trading',
    allow: `code ticker ${EXCHANGE}`,
    shape: BLOOMBERG,
  },
  { to: 'OFST020020', likely: 'ticker', allow: 'code primary', shape: BLOOMBERG_WITH_MARKET },
  {
    to: 'OFST060000',
    likely: 'ticker listing|exchange|namedvenue',
    allow: `code ${EXCHANGE}`,
    shape: BLOOMBERG_WITH_MARKET,
  },
  { to: 'OFST060010', sure: 'reuters', allow: `code ticker ${EXCHANGE}`, shape: RIC },
  { to: 'OFST010030', sure: 'lei fund|subfund', likely: 'lei', allow: 'number' },
  { to: 'OFST010035', sure: 'lei umbrella', allow: 'number' },
  {
    to: 'OFST001030',
    fact: 'manufacturer LEI',
    sure: 'lei manco|manufacturer',
    likely: 'lei issuer|manager|provider',
    allow: 'number',
  },
  { to: 'OFST001410', sure: 'lei custodian', allow: 'bank' },
  { to: 'OFST001445', sure: 'lei depositary', allow: 'bank' },
  { to: 'OFST710100', sure: 'cnmv number|registration|code', allow: 'number registration' },

  {
    to: 'OFST010020',
    fact: 'name',
    sure: 'fund name',
    likely: 'name, fund, fund description, etf name, product name',
    allow: 'legal full',
    shape: NAME,
  },
  { to: 'OFST010110', fact: 'name', sure: 'subfund', weak: 'fund name', allow: 'legal full description', shape: NAME },
  {
    to: 'OFST020060',
    fact: 'name',
    sure: 'class|share name, class full, class description',
    likely: 'class',
    allow: 'legal full subfund',
    shape: SEVERAL_WORDS,
  },
  {
    to: 'OFST020060',
    fact: 'name',
    sure: 'name, product|etf description',
    likely: 'product, etf',
    allow: 'legal full investment',
    shape: NAME,
    unique: true,
  },
  { to: 'OFST020060', fact: 'name', weak: 'description, investment', shape: /^(?=.{10,110}$)\S+\s+\S.*[^.]$/ },
  {
    to: 'OFST020050',
    sure: 'class extension',
    likely: 'class, share name',
    weak: 'class|share type',
    allow: 'category short code',
    shape: /^(?=.*\p{L}|\d{1,2}$)(?:\S{1,13}|(?=.{1,26}$)(?:\S+\s+){1,5}\S+)$/u,
  },
  { to: 'OFST020070', sure: 'short name', likely: 'short description', shape: SHORT_NAME },
  {
    to: 'OFST005010',
    sure: 'umbrella, abovesubfunds',
    likely: 'legal company',
    allow: 'legal company investment structure',
    shape: NAME,
  },
  { to: 'OFST005000', likely: 'umbrella', allow: 'structure' },

  {
    to: 'OFST010010',
    sure: 'domicile, country incorporation',
    likely: 'incorporation, country registration|issue|launch|legal|fund',
    weak: 'country, registration, launch',
    allow: 'country legal incorporation subfund registration regulation tax structure',
  },
  { to: 'OFST005015', sure: 'domicile|country umbrella', allow: 'country' },
  { to: 'OFST001035', sure: 'domicile|country manco', allow: 'country' },
  {
    to: 'OFST020540',
    fact: 'currency',
    sure: 'currency class|share, currency, denomination class|share',
    likely: 'currency nav|price|dealing|issue|valuation|subscription, denomination',
    allow: 'denomination calculation',
  },
  { to: 'OFST020540', fact: 'currency', sure: 'currency class|share base|reference' },
  {
    to: 'OFST010410',
    fact: 'currency',
    sure: 'currency fund|subfund|base',
    likely: 'currency reference|reporting',
    allow: 'base reference denomination subfund',
  },

  {
    to: 'OFST010240',
    sure: 'fund|subfund launch|start|incorporation, start onlystart',
    likely: 'launch, incorporation date, active start, launch start trading',
    weak: 'start date',
    allow: 'date day first subfund',
  },
  {
    to: 'OFST020560',
    sure: 'class|share launch|start',
    likely: 'first nav|price|valuation|share|subscription|dealing date, first nav, issue date',
    weak: 'launch',
    allow: 'date day first',
  },
  { to: 'OFST010800', fact: 'maturity', sure: 'maturity', allow: 'date day target' },
  { to: 'OFST020566', likely: 'termination date' },
  {
    to: 'OFST010440',
    sure: 'fiscal year end, year end',
    likely: 'fiscal year, base date, base period end',
    allow: 'date day base annual month reporting',
  },
  { to: 'OFST013000', sure: 'prospectus date' },
  { to: 'OFST020545', likely: 'status', weak: 'active' },

  {
    to: 'OFST062000',
    sure: 'listing date|day, first trading date|day, start trading|listing, listing trading date',
    likely: 'listing, launch exchange|namedvenue date, first trading, start exchange',
    allow: `first date day ${EXCHANGE}`,
  },
  { to: 'OFST062010', sure: 'currency listing|trading|exchange|namedvenue', allow: `base ${EXCHANGE}` },
  { to: 'OFST062030', sure: 'mic', allow: `code market ${EXCHANGE}`, shape: /^[A-Z\d]{4}$/ },
  { to: 'OFST062030', likely: 'exchange|market code', allow: `market ${EXCHANGE}`, shape: LIKELY_MIC },
  { to: 'OFST062040', sure: 'exchange', likely: 'market listing|trading', allow: EXCHANGE },
  {
    to: 'OFST062040',
    likely: 'listing',
    weak: 'market, trading, exchange|market reference',
    allow: EXCHANGE,
    shape: EXCHANGE_NAME,
  },
  { to: 'OFST062045', sure: 'status listing|trading' },
  { to: 'OFST062050', sure: 'primary listing' },
  { to: 'OFST060050', sure: 'inav bloomberg', allow: `code ticker ${EXCHANGE}`, shape: BLOOMBERG },
  { to: 'OFST060060', sure: 'inav reuters', allow: `code ticker ${EXCHANGE}`, shape: RIC },
  { to: 'OFST062025', sure: 'launch price|nav', likely: 'initial price|nav', allow: 'issue' },

  {
    to: 'OFST023200',
    sure: 'benchmark',
    allow: 'index primary prospectus reference description underlying target performance',
    shape: INDEX_NAME,
  },
  {
    to: 'OFST023800',
    sure: 'index',
    likely: 'underlying, index replication',
    allow: 'underlying base description reference target full',
    shape: INDEX_NAME,
  },
  {
    to: 'OFST023205',
    sure: 'benchmark bloomberg',
    likely: 'benchmark ticker',
    allow: 'code ticker index',
    shape: BLOOMBERG,
  },
  {
    to: 'OFST023820',
    sure: 'index|underlying bloomberg',
    likely: 'index|underlying ticker',
    allow: 'code ticker underlying',
    shape: BLOOMBERG,
  },
  { to: 'OFST023830', sure: 'index|underlying reuters', allow: 'code ticker underlying', shape: RIC },
  { to: 'OFST023805', sure: 'index currency', likely: 'benchmark currency', allow: 'underlying base' },
  { to: 'OFST023810', likely: 'index type', allow: 'return underlying' },
];
