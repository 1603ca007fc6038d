import type { Evidence } from '../facts';
import { anyOf, mentions } from '../fold';
import type { Passage } from '../prose';
import type { KeyDocument } from './document';

type Narrative = 'objective' | 'investor';

/** What an abbreviation in a name or an address cuts off is shorter than this. */
const SHORTEST_SENTENCE = 25;
/** A full stop ends a sentence unless it ends an initial, as in "J.P. Morgan". A short word after one opens a sentence. */
const BETWEEN_SENTENCES = /(?<=(?:[^\s.]{2}|»)\.) (?=\p{Lu})|(?<=\.) (?=\p{Lu}\p{Ll}{1,3} )/u;
/** After a full stop, a short line without one or a few words before a colon. */
const ANY_HEADING = /(?<=\.\n)\p{Lu}[\p{L}'’ /-]{2,40}(?:\n(?=\p{Lu})|: )/u;

/** The text under one of the headings of "What is this product?", up to the next. */
export function narrative(document: KeyDocument, name: Narrative): Evidence | undefined {
  const { prose, wording } = document;
  const { product } = document.sections;
  const [heading, repeated] = product ? prose.headings(wording.headings[name], product) : [];
  if (!product || !heading) return undefined;
  const start = repeated && repeated.start <= heading.end + 2 ? repeated.end : heading.end;
  const passage = { start, end: endOf(document, name, { start, end: product.end }) };
  const value = withoutNotes(prose.words(passage).replace(/^[\s:.?•–-]+/, ''), name, wording.notes);
  if (value.length < SHORTEST_SENTENCE || runsIntoTable(document, passage)) return undefined;
  const evidence = prose.quote({ ...passage, start: heading.start }, value);
  const isOpenEnded = passage.end === product.end && prose.headings(wording.headings.investor, product).length === 0;
  // A list of the investors' traits has no full stop.
  const isList = name === 'investor' && /: /.test(value) && !/(?:[,:]| \p{Ll}{1,3})$/u.test(value);
  const isWhole = isList || /[.!][)"”»\s]*$/.test(value);
  return isWhole && !isOpenEnded ? evidence : { ...evidence, fault: 'It is not clear where this text ends.' };
}

/** Objectives have headings of their own inside them. The target investor is one plain paragraph. */
function endOf({ prose, wording }: KeyDocument, name: Narrative, rest: Passage): number {
  const { objective, investor, other } = wording.headings;
  const [known] = prose.headings([...(name === 'objective' ? investor : objective), ...other], rest);
  const unknown = name === 'investor' ? prose.text.slice(rest.start, rest.end).search(ANY_HEADING) : -1;
  return Math.min(known?.start ?? rest.end, unknown < 0 ? rest.end : rest.start + unknown);
}

/**
 * The law has the depositary named, and where to get the prospectus and reports, in the same section as the narratives.
 * Issuers put these notes after them or among them, without a heading. An objective may go on after them.
 */
function withoutNotes(text: string, name: Narrative, notes: string[]): string {
  let isNote = false;
  const kept = text.split(BETWEEN_SENTENCES).filter((sentence, index) => {
    const continues = isNote && (name === 'investor' || sentence.length < SHORTEST_SENTENCE);
    isNote = continues || (index > 0 && mentions(sentence, notes));
    return !isNote;
  });
  return kept.join(' ');
}

/** Where columns could not be told apart, rows of the scenarios or costs come between the lines. */
function runsIntoTable({ prose, wording }: KeyDocument, passage: Passage): boolean {
  const labels = [...wording.costTable, ...wording.costs.transaction, ...wording.costs.performance];
  const rows = `^${anyOf(labels)}[^.\\n]{0,60}(?:\\d ?(?:€|[a-z]{3})?)?$|\\d ?% -? ?[\\d.,]+ ?%$`;
  return prose.search(rows, passage).some(({ start }) => /[\p{Lu}\d]/u.test(prose.text.charAt(start)));
}
