import { datesIn } from '../dates';
import type { Evidence } from '../facts';
import { hasLabelWords } from '../factsheet/labels';
import { furnitureOf } from '../flow';
import { mentions } from '../fold';
import { phrasesOf } from '../layout';
import type { Passage } from '../prose';
import { agreed } from '../sequences';
import type { KeyDocument } from './document';

/** As in 02.03.26. No KID or KIID is from another century. */
const SHORT_YEAR = /(?<=^\D{0,20}\d\d?[./-](?:\d\d|\p{L}{3,9}\.?)[./-])\d\d(?!\d)/u;
/** A day whose digits were set apart: "2 1 March". */
const SPLIT_DAY = /(?<=^\D* )([0-3]) (?=\d\D)/;
/** The word is much the same in all the languages. */
const DOCUMENT = ['do[ck]ument', '\\b(?:ki?id|dici?)\\b'];

/** The date that is announced as the document's; failing that, the only date in the margins or at the top. */
export function publicationDate(document: KeyDocument): Evidence | undefined {
  const { prose, head, sections, wording, kind, dateOrder } = document;
  // "Date:" is the document's, and "Launch date:" is not.
  const isWhole = (label: Passage): boolean =>
    !(/^\p{L}+ ?:$/u.test(prose.words(label)) && /\p{L} $/u.test(prose.lineBefore(label)));
  const labels = wording.before.date.flatMap((words) => prose.find([words])).filter(isWhole);
  const announced = prose.valuesAfter(labels, 100, (printed) => {
    const text = printed.replace(SPLIT_DAY, ' $1').replace(SHORT_YEAR, '20$&');
    const [date] = datesIn(text, dateOrder);
    const follows = date && !/\d|\. \p{Lu}/u.test(text.slice(0, date.start));
    return follows && (kind === 'KIID' || isRecent(date)) ? date : undefined;
  });
  const stated = kind === 'KIID' ? kiidDate(document, announced) : announced.find(({ start }) => start < head.end);
  // Dates in the sections before the last are those of figures.
  const atEnd = announced.filter(({ start }) => start > (sections.holding?.start ?? prose.all.end));
  return stated ?? dateInMargins(document) ?? agreed(atEnd) ?? dateAtTop(document);
}

/** A KIID is dated in its last sentence, unless that is about its charges or its past performance. */
function kiidDate<T extends Passage>(document: KeyDocument, announced: T[]): T | undefined {
  const lastFirst = announced.toSorted((a, b) => b.start - a.start);
  const lead = ({ start }: T): string => lastSentence(document.prose.text.slice(Math.max(0, start - 120), start));
  return lastFirst.find((date) => namesDocument(document, lead(date))) ?? lastFirst[0];
}

const lastSentence = (text: string): string => text.split(/\.\s/).at(-1) ?? '';

const namesDocument = ({ wording }: KeyDocument, text: string): boolean =>
  mentions(text, wording.titles) || mentions(text, DOCUMENT);

/** Unless it stands by itself or follows the document's name, it may be that of a launch or a licence. */
function dateAtTop(document: KeyDocument): Evidence | undefined {
  const { prose, head, dateOrder } = document;
  const date = agreed(datesIn(prose.text.slice(0, head.end), dateOrder).filter(isRecent));
  if (!date) return undefined;
  const lead = lastSentence(prose.lineBefore(date));
  const evidence = prose.quote({ start: date.start - lead.length, end: date.end }, date.value);
  if (!/\p{Ll}[\s:]*$/u.test(lead) || namesDocument(document, lead)) return evidence;
  const hold = 'The document does not say that this date is its own.';
  return hasLabelWords(lead) ? undefined : { ...evidence, hold };
}

/** There were no KIDs before 2018: an older date is that of a law or a launch. */
const isRecent = ({ value }: { value: string }): boolean => value >= '2017-12';

function dateInMargins({ pages, dateOrder }: KeyDocument): Evidence | undefined {
  const margins = phrasesOf([...furnitureOf(pages)]);
  return agreed(
    margins.flatMap(({ text, page }) => datesIn(text, dateOrder).map((it) => ({ ...it, page, quote: text }))),
  );
}
