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
 * The facts that values can point to without a header, and how far that can be trusted.
 * `unless` lists facts that, once another column has them, make this one a mere suggestion. So does a header that
 * is understood, unless it has one of the concepts in `about`.
 */
export const BY_VALUES: { fact: string; confidence: number; what: string; unless?: string[]; about?: string[] }[] = [
  {
    fact: 'distribution policy',
    confidence: 0.76,
    what: 'distribution policies',
    about: ['distribution', 'dividend', 'income', 'accumulation', 'policy'],
  },
  { fact: 'currency', confidence: 0.74, what: 'currencies', unless: ['fund currency', 'listing currency'] },
  { fact: 'domicile', confidence: 0.72, what: 'countries' },
  {
    fact: 'replication',
    confidence: 0.72,
    what: 'replication methods',
    about: ['replication', 'physical', 'synthetic', 'method', 'structure', 'region'],
  },
  { fact: 'fund currency', confidence: 0.5, what: 'currencies' },
  { fact: 'fund LEI', confidence: 0.5, what: 'LEIs' },
  { fact: 'manufacturer LEI', confidence: 0.45, what: 'LEIs' },
];

/** The direction of an order. */
export const ORDER_SIDE =
  /^(?:buy|sell|bought|sold|purchase|sale|(?:ver)?kauf|achat|vente|acquisto|vendita|compra|ven[dt]a|(?:aan|ver)?koop|k[öø][pb]t?|kjøpt?|sälj|sålt|salg|solgt|osto|myynti|kupno|sprzedaż|nabycie|odkupienie|subscription|redemption|souscription|rachat|sottoscrizione|rimborso|suscripción|reembolso|zeichnung|rücknahme)(?: \p{L}+)?$/iu;
