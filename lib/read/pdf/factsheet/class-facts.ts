import type { DateOrder } from '../../parse/date';
import { datesIn, provenOrder } from '../dates';
import { type Evidence, type Fact, isinsIn, placeFacts } from '../facts';
import { ratesIn } from '../figures';
import { consistsOf, mentions } from '../fold';
import { type Line, phrasesOf, plainText, stackFrom, unwrap } from '../layout';
import { median, theOnly } from '../sequences';
import type { GridRow } from '../table/class-tables';
import { inEveryLanguage } from '../wording/languages';
import {
  cleanLabel,
  FINANCIAL_YEAR,
  isFeeLabel,
  isLabel,
  type LabelledValue,
  type PrintedValue,
  suits,
} from './labels';

const TITLES = inEveryLanguage(({ titles }) => titles);
const NAME_LABELS = inEveryLanguage(({ before }) => before.name);
/** In a table of listings, a currency or a date is that of the listing. */
const LISTING = ['exchange|listing|trading|börse|bourse|borsa|bolsa|beurs|cotation|quotazione'];

/** What a file has about one share class. */
export interface ShareClass {
  isin: Evidence;
  pages: Line[][];
  pairs: PrintedValue[];
  /** The pages are about this class, and their title is its name. Otherwise that is the fund's. */
  isSubject: boolean;
}

export function factsOf({ isin, pages, pairs, isSubject }: ShareClass, grids: GridRow[][]): Fact[] {
  const text = plainText(pages);
  // Of the languages that we read, only English ever has the month first.
  const order = provenOrder(text) ?? (/\b(?:the|launch|inception|currency)\b/i.test(text) ? undefined : 'dmy');
  const facts = [...pairs, ...grids.flatMap((grid) => factsInRow(grid, isin.value))]
    .filter(({ value }) => isinsIn(value).length === 0)
    .map((pair) => {
      const { label, value } = normalise(pair, order);
      return { header: label, value, page: pair.page, quote: `${pair.label}: ${pair.value}` };
    });
  const distinct = facts.filter(
    (fact) => facts.find(({ header }) => header === fact.header) === fact && !isDisputed(fact, facts),
  );
  const name = title(pages);
  const isNamed = distinct.some(({ header, value }) => consistsOf(header, NAME_LABELS) || value === name?.value);
  const named = name && !isNamed ? [{ ...name, header: isSubject ? 'Name' : 'Fund name' }] : [];
  return [...placeFacts('factsheet', { isin }), ...named, ...distinct];
}

/** The facts in the row that a table of share classes has for this one. */
function factsInRow([header, ...rows]: GridRow[], isin: string): PrintedValue[] {
  const isinsOf = ({ cells }: GridRow): string[] => isinsIn(cells.join(' '));
  const row = theOnly(rows.filter((it) => isinsOf(it).includes(isin)));
  if (!header || !row || isinsOf(row).length > 1 || mentions(header.cells.join(' '), LISTING)) return [];
  const facts = row.cells.map((value, at) => ({ label: cleanLabel(header.cells[at] ?? ''), value, page: row.page }));
  return facts.filter(({ label, value }) => isLabel(label) && suits(label, value));
}

/** A fee or a date given twice under one label is once that of the fund or of another class. */
function isDisputed(fact: Fact, facts: Fact[]): boolean {
  const isFigure = ({ value }: Fact): boolean => /^[\d./-]{8,}$|^[\d.]+%$/.test(value);
  return isFigure(fact) && facts.some((it) => it.header === fact.header && isFigure(it) && it.value !== fact.value);
}

/** Settles what a single cell could not: the order of a date, and whether a mark groups digits. */
function normalise({ label, value }: LabelledValue, order: DateOrder | undefined): LabelledValue {
  const [date] = datesIn(value, order ?? 'dmy');
  if (date?.start === 0 && date.end === value.length) {
    return { label, value: date.ambiguous && !order && !value.includes('.') ? value : date.value };
  }
  const yearEnd = FINANCIAL_YEAR.exec(value)?.[1];
  if (yearEnd) return { label, value: yearEnd };
  const [rate, rival] = ratesIn(value);
  if (rate && !rival && isFeeLabel(label)) {
    const lead = value.slice(0, rate.start).trim();
    const isBare =
      /^(?:p\. ?a\.?|per (?:annum|year|jaar)|par an|annuo|anual|pro Jahr|TTC|\*+|\([^()]*\d{4}\)|\s)*$/.test(
        value.slice(rate.end),
      );
    if (isBare && lead === '') return { label, value: rate.text };
    if (isBare && /^max\S*$/i.test(lead)) return { label: `${label} (maximum)`, value: rate.text };
  }
  return { label, value: /^\d{1,3}(?:[ '’]\d{3})+$/.test(value) ? value.replace(/\D/g, '') : value };
}

/** The share class's name is the largest type on the first page. */
export function title([page = []]: Line[][]): Evidence | undefined {
  const phrases = phrasesOf(page);
  const body = median(phrases.map(({ size }) => size)) ?? 0;
  const names = phrasesOf(page.slice(0, 15)).filter(
    ({ text, size }) =>
      size > 1.4 * body && /\p{L} .*\p{L}/u.test(text) && !mentions(text, TITLES) && !/\d{4}$/.test(text),
  );
  const [largest] = names.sort((a, b) => b.size - a.size);
  if (!largest) return undefined;
  const value = unwrap(stackFrom(largest, page, 2));
  return isinsIn(value).length > 0 ? undefined : { value, page: largest.page, quote: value };
}
