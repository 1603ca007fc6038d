import { datesIn } from '../dates';
import type { Evidence } from '../facts';
import { hasLabelWords } from '../factsheet/labels';
import { furnitureOf } from '../flow';
import { mentions } from '../fold';
import { phrasesOf } from '../layout';
import type { Passage } from '../prose';
import { type KeyDocument, quoting, section, textAfter } from './document';

/** As in 02.03.26. No KID or KIID is from another century. */
const SHORT_YEAR = /(?<=^\D{0,20}\d\d[./]\d\d[./])\d\d(?!\d)/;
/** The word is much the same in all the languages. */
const DOCUMENT = ['do[ck]ument', '\\b(?:ki?id|dici?)\\b'];

/** The date that is announced as the document's; failing that, the only date in the margins or at the top. */
export function publicationDate(document: KeyDocument): Evidence | undefined {
  const { prose, head, dateOrder } = document;
  const announced = prose.find(document.wording.before.date).flatMap((words) => {
    const after = textAfter(document, words, 100).replace(SHORT_YEAR, '20$&');
    const [date] = datesIn(after, dateOrder);
    if (!date || /\d|\. \p{Lu}/u.test(after.slice(0, date.start))) return [];
    if (endsLongerLabel(document, words) || (document.kind === 'KID' && !isRecent(date))) return [];
    return [{ start: words.start, end: words.end + date.end, iso: date.iso }];
  });
  const stated =
    document.kind === 'KIID' ? kiidDate(document, announced) : announced.find(({ start }) => start < head.end);
  if (stated) return quoting(document, stated, stated.iso);
  // Dates in the sections before the last are those of figures.
  const date = undisputed(
    announced.filter(({ start }) => start > (section(document, 'holding')?.start ?? prose.all.end)),
  );
  return dateInMargins(document) ?? (date ? quoting(document, date, date.iso) : dateAtTop(document));
}

/** A KIID is dated in its last sentence, unless that is about its charges or its past performance. */
function kiidDate<T extends Passage>(document: KeyDocument, announced: T[]): T | undefined {
  return announced.findLast((it) => namesDocument(document, sentenceBefore(document, it))) ?? announced.at(-1);
}

const sentenceBefore = ({ prose }: KeyDocument, { start }: Passage): string =>
  prose.text
    .slice(Math.max(0, start - 120), start)
    .split(/\.\s/)
    .at(-1) ?? '';

const lineBefore = ({ prose }: KeyDocument, { start }: Passage): string =>
  prose.text.slice(prose.text.lastIndexOf('\n', start) + 1, start);

const namesDocument = ({ wording }: KeyDocument, text: string): boolean =>
  mentions(text, wording.titles) || mentions(text, DOCUMENT);

/** "Date:" is the document's, and "Launch date:" is not. */
const endsLongerLabel = (document: KeyDocument, words: Passage): boolean =>
  /^\p{L}+ ?:$/u.test(document.prose.words(words)) && /\p{L} $/u.test(lineBefore(document, words));

/** Unless it stands by itself or follows the document's name, it may be that of a launch or a licence. */
function dateAtTop(document: KeyDocument): Evidence | undefined {
  const { prose, head, dateOrder } = document;
  const dates = datesIn(prose.text.slice(0, head.end), dateOrder).filter(isRecent);
  const date = undisputed(dates);
  if (!date) return undefined;
  const lead = lineBefore(document, date).split(/\.\s/).at(-1) ?? '';
  const evidence = quoting(document, { start: date.start - lead.length, end: date.end }, date.iso);
  if (!/\p{Ll}[\s:]*$/u.test(lead) || namesDocument(document, lead)) return evidence;
  return hasLabelWords(lead)
    ? undefined
    : { ...evidence, hold: 'The document does not say that this date is its own.' };
}

/** There were no KIDs before 2018: an older date is that of a law or a launch. */
const isRecent = ({ iso }: { iso: string }): boolean => iso >= '2017-12';

const undisputed = <T extends { iso: string }>(dates: T[]): T | undefined =>
  dates.every(({ iso }) => iso === dates[0]?.iso) ? dates[0] : undefined;

function dateInMargins({ pages, dateOrder }: KeyDocument): Evidence | undefined {
  const dates = phrasesOf([...furnitureOf(pages)]).flatMap(({ text, page }) =>
    datesIn(text, dateOrder).map(({ iso }) => ({ iso, page, quote: text })),
  );
  const date = undisputed(dates);
  return date && { value: date.iso, page: date.page, quote: date.quote };
}
