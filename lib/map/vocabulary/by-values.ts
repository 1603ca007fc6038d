import { UNIT_WORDS } from '@/lib/read/parse/vocabulary/units';

/** Several words, one of which is common in the names of funds. "ALDG GY Equity" is a Bloomberg code. */
export const FUND_NAME =
  /^(?!\S+ \w\w Equity$)(?=.{8,160}$)(?=\p{L}\S*\s+\S).*(?:\b(?:funds?|et[fcp]|ucits|sicav|acc|dist?|inc|bonds?|equit(?:y|ies)|global|world|growth|income|portfolio|actions|obligations|EUR|USD|GBP|CHF)\b|fond|aktie|rahasto)/iu;

/** Two words or more that begin like a name, and are no sentence or Bloomberg code. */
export const ANY_NAME = /^(?!\S+ \w\w(?: Equity)?$)(?=.{8,120}$)\p{L}\S*\s.*[^.]$/u;

const UNITS_OF_TIME = `${UNIT_WORDS.years}, ${UNIT_WORDS.months}`
  .split(/,\s*/)
  .filter((unit) => /^\p{L}{2,}$/u.test(unit));

/** A short phrase with a count of years or months: "five years", "3-5 ans", "mehr als fünf Jahre". */
export const PERIOD = new RegExp(`^.{1,30}[\\s\\d+](?:${UNITS_OF_TIME.join('|')})(?!\\p{L}).{0,20}$`, 'iu');

/**
 * The openfunds fields that values can point to without a header, and how far that can be trusted.
 * `unless` lists fields that, once another column has them, make this one a mere suggestion. So does a header that
 * is understood, unless it has one of the concepts in `about`.
 */
export const BY_VALUES: { id: string; confidence: number; what: string; unless?: string[]; about?: string[] }[] = [
  {
    id: 'OFST020400',
    confidence: 0.76,
    what: 'distribution policies',
    about: ['distribution', 'dividend', 'income', 'accumulation', 'policy'],
  },
  { id: 'OFST020540', confidence: 0.74, what: 'currencies', unless: ['OFST010410', 'OFST062010'] },
  { id: 'OFST010010', confidence: 0.72, what: 'countries' },
  {
    id: 'OFST010900',
    confidence: 0.72,
    what: 'replication methods',
    about: ['replication', 'physical', 'synthetic', 'method', 'structure', 'region'],
  },
  { id: 'OFST010410', confidence: 0.5, what: 'currencies' },
  { id: 'OFST010030', confidence: 0.5, what: 'LEIs' },
  { id: 'OFST001030', confidence: 0.45, what: 'LEIs' },
];
