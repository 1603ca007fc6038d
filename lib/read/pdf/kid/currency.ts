import { CURRENCY_NAMES } from '../../parse/vocabulary/currencies';
import { foldWords, phrasesOf } from '../../parse/words';
import type { Evidence } from '../facts';
import { amountsIn, currencyCodesIn } from '../figures';
import { anyOf } from '../fold';
import type { Passage } from '../prose';
import { type KeyDocument, quoting, section, textAfter } from './document';
import type { Investment } from './terms';

/** The currencies that documents spell out. */
const SPELT = ['EUR', 'USD', 'GBP', 'CHF', 'JPY', 'SEK', 'NOK', 'DKK', 'AUD', 'CAD', 'SGD', 'HKD', 'NZD', 'PLN', 'CZK'];

const SPELT_START = `${SPELT.join('|').toLowerCase()}|dol|us|u\\.s|sterling|pound|livre|pfund|franc|schweizer|swiss|svenska|danske|norske`;

/** "A GBP Acc" names the class's currency, while "USD Bond Fund" names that of its holdings. */
const ENDS_CLASS_NAME = /^[A-Z]{3}\)?(?: \(?(?:Acc|Inc|Dis|Cap|Hedged|Shares|Units)\p{L}*\)?)*(?: \(?ISIN.*)?$/u;

const singular = (text: string): string => `${foldWords(text).replace(/(?<=\w\w)s\b/g, '')} `;

function currencyOpening(text: string, locale: string): string | undefined {
  const [code] = currencyCodesIn(text.slice(0, 4));
  if (code) return code;
  const names = new Intl.DisplayNames(locale, { type: 'currency' });
  const isSpelt = (it: string): boolean =>
    [names.of(it) ?? it, ...phrasesOf(CURRENCY_NAMES[it] ?? '')].some((name) =>
      singular(text).startsWith(singular(name)),
    );
  return SPELT.find(isSpelt);
}

function statedAfter(document: KeyDocument, labels: Passage[]): Evidence[] {
  return labels.flatMap((label) => {
    const after = textAfter(document, label, 40);
    const value = currencyOpening(after.replace(/^[\s:]+/, ''), document.wording.locale);
    const length = /^[^,.;(]*/.exec(after)?.[0].length ?? 0;
    return value ? [quoting(document, { start: label.start, end: label.end + length }, value)] : [];
  });
}

/**
 * The share class's currency. A KID may give its figures in euros or in the reader's currency, so a label, the name or
 * the description comes before the example investment.
 */
export function classCurrency(document: KeyDocument, investment: Investment | undefined): Evidence | undefined {
  const { prose, wording, head } = document;
  const described = { start: 0, end: section(document, 'product')?.end ?? prose.all.end };
  const [stated] = statedAfter(document, prose.find(wording.before.classCurrency, described));
  if (stated) return stated;
  const fits = ({ value }: Evidence): boolean => investment?.currencies.includes(value) ?? true;
  const [labelled] = statedAfter(
    document,
    prose.search(`(?<![a-z] ?)${anyOf(wording.before.currency)}\\s*:`, described),
  );
  if (labelled && fits(labelled)) return labelled;
  const named = codesIn(document, head);
  if (!investment)
    return agreed(named) && named.find(({ quote, value }) => ENDS_CLASS_NAME.test(quote.slice(quote.indexOf(value))));
  const witnesses = named.length > 0 ? named : mentionedIn(document, described);
  if (witnesses.length === 0) return ofExample(document, investment);
  return witnesses.every(fits) ? agreed(witnesses) : undefined;
}

const agreed = (found: Evidence[]): Evidence | undefined =>
  found.every(({ value }) => value === found[0]?.value) ? found[0] : undefined;

/** Codes, and the euro where it names a class ("A-ACC-Euro", "in euro") and not a market ("Euro Bond"). */
const currenciesNamed = (line: string): string[] => [
  ...currencyCodesIn(line),
  ...(/(?:-| [ie]n | \()euros?\)?(?: \(?ISIN.*)?$/i.test(line) ? ['EUR'] : []),
];

function codesIn({ prose }: KeyDocument, { start, end }: Passage): Evidence[] {
  const lines = prose.text.slice(start, end).split('\n');
  return lines.flatMap((quote) => currenciesNamed(quote).map((value) => ({ value, page: prose.pageAt(start), quote })));
}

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
function ofExample(
  { prose, wording }: KeyDocument,
  { currencies: [value, rival], page, quote }: Investment,
): Evidence | undefined {
  if (!value || rival) return undefined;
  const others = [
    ...currencyCodesIn(prose.text).filter((code) => SPELT.includes(code)),
    ...amountsIn(prose.text).flatMap(({ currencies }) => (currencies.includes(value) ? [] : currencies)),
  ];
  const warns = value === 'EUR' && prose.find(wording.currencyWarning ?? []).length > 0;
  const hold = 'Only the example investment is in this currency, and the KID suggests that the class may have another.';
  return warns || others.some((code) => code !== value) ? { value, page, quote, hold } : { value, page, quote };
}
