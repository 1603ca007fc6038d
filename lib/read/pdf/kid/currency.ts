import { CURRENCY_NAMES } from '../../parse/vocabulary/currencies';
import { foldWords, phrasesOf } from '../../parse/words';
import type { Evidence } from '../facts';
import { amountsIn, currencyCodesIn } from '../figures';
import { anyOf } from '../fold';
import type { Passage } from '../prose';
import { agreed } from '../sequences';
import type { KeyDocument } from './document';
import type { Investment } from './terms';

/** The currencies that documents spell out. */
const SPELT = ['EUR', 'USD', 'GBP', 'CHF', 'JPY', 'SEK', 'NOK', 'DKK', 'AUD', 'CAD', 'SGD', 'HKD', 'NZD', 'PLN', 'CZK'];

const SPELT_START = `${SPELT.join('|').toLowerCase()}|dol|us|u\\.s|sterling|pound|livre|pfund|franc|schweizer|swiss|svenska|danske|norske`;

/** "A GBP Acc" names the class's currency, while "USD Bond Fund" names that of its holdings. */
const ENDS_CLASS_NAME = /^[A-Z]{3}\)?(?: \(?(?:Acc|Inc|Dis|Cap|Hedged|Shares|Units)\p{L}*\)?)*(?: \(?ISIN.*)?$/u;

const singular = (text: string): string => `${foldWords(text).replace(/(?<=\w\w)s\b/g, '')} `;

function currencyOpening(text: string, language: string): string | undefined {
  const namesOf = (code: string): string[] => [
    new Intl.DisplayNames(language, { type: 'currency' }).of(code) ?? code,
    ...phrasesOf(CURRENCY_NAMES[code] ?? ''),
  ];
  const isSpelt = (code: string): boolean => namesOf(code).some((name) => singular(text).startsWith(singular(name)));
  return currencyCodesIn(text.slice(0, 4))[0] ?? SPELT.find(isSpelt);
}

const statedAfter = ({ prose, wording }: KeyDocument, labels: Passage[]): Evidence[] =>
  prose.valuesAfter(labels, 40, (text) => {
    const value = currencyOpening(text.replace(/^[\s:]+/, ''), wording.language);
    return value ? { value, end: text.search(/[,.;(]|$/) } : undefined;
  });

/**
 * The share class's currency. A KID may give its figures in euros or in the reader's currency, so a label, the name or
 * the description comes before the example investment.
 */
export function classCurrency(document: KeyDocument, investment: Investment | undefined): Evidence | undefined {
  const { prose, wording, head, sections } = document;
  const described = { start: 0, end: sections.product?.end ?? prose.all.end };
  const [stated] = statedAfter(document, prose.find(wording.before.classCurrency, described));
  if (stated) return stated;
  const fits = ({ value }: Evidence): boolean => investment?.currencies.includes(value) ?? true;
  const labels = prose.search(`(?<![a-z] ?)${anyOf(wording.before.currency)}\\s*:`, described);
  const [labelled] = statedAfter(document, labels);
  if (labelled && fits(labelled)) return labelled;
  const lines = prose.text.slice(0, head.end).split('\n');
  const named = lines.flatMap((quote) =>
    currenciesNamed(quote).map((value) => ({ value, page: prose.pageAt(0), quote })),
  );
  const ofClass = named.filter(({ quote, value }) => ENDS_CLASS_NAME.test(quote.slice(quote.indexOf(value))));
  if (!investment) return agreed(named) && ofClass[0];
  if (ofClass[0] && ofClass.every(fits)) return agreed(ofClass);
  const witnesses = named.length > 0 ? named : mentionedIn(document, described);
  if (witnesses.length === 0) return ofExample(document, investment);
  return witnesses.every(fits) ? agreed(witnesses) : undefined;
}

/** Codes, and the euro where it names a class ("A-ACC-Euro", "in euro") and not a market ("Euro Bond"). */
const currenciesNamed = (line: string): string[] => [
  ...currencyCodesIn(line),
  ...(/(?:-| [ie]n | \()euros?\)?(?: \(?ISIN.*)?$/i.test(line) ? ['EUR'] : []),
];

/** "The fund's base currency is the euro", in any of its forms. */
function mentionedIn(document: KeyDocument, described: Passage): Evidence[] {
  const { before, denominated } = document.wording;
  const lead = `(?:${anyOf(before.currency)}(?:\\s[a-z']+){0,6}?|${anyOf(denominated)})`;
  return statedAfter(document, document.prose.search(`${lead}\\s*:?\\s(?:l')?(?=${SPELT_START})`, described));
}

/**
 * The law has the example in the product's own currency (Annex VI, point 91), but some KIDs use the reader's. One that
 * names no other currency, and does not warn a reader with euros of another, settles it.
 */
function ofExample({ prose, wording }: KeyDocument, { currencies, page, quote }: Investment): Evidence | undefined {
  const [value, rival] = currencies;
  if (!value || rival) return undefined;
  const others = [
    ...currencyCodesIn(prose.text).filter((code) => SPELT.includes(code)),
    ...amountsIn(prose.text).flatMap(({ currencies }) => (currencies.includes(value) ? [] : currencies)),
  ];
  const warns = value === 'EUR' && prose.find(wording.currencyWarning ?? []).length > 0;
  const hold = 'Only the example investment is in this currency, and the KID suggests that the class may have another.';
  return warns || others.some((code) => code !== value) ? { value, page, quote, hold } : { value, page, quote };
}
