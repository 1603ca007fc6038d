import type { Evidence } from '../facts';
import { anyOf } from '../fold';
import type { Passage } from '../prose';
import { type KeyDocument, quoting, section } from './document';
import { type Narrative, withoutPracticalNotes } from './practical-notes';

const SHORTEST = 20;
/** After a full stop, a short line without one or a few words before a colon. */
const ANY_HEADING = /(?<=\.\n)\p{Lu}[\p{L}'’ /-]{2,40}(?:\n(?=\p{Lu})|: )/u;

/** The text under one of the headings of "What is this product?", up to the next. */
export function narrative(document: KeyDocument, name: Narrative): Evidence | undefined {
  const { prose, wording } = document;
  const product = section(document, 'product');
  const [heading, repeated] = product ? prose.headings(wording.headings[name], product) : [];
  if (!product || !heading) return undefined;
  const start = repeated && repeated.start <= heading.end + 2 ? repeated.end : heading.end;
  const passage = { start, end: Math.min(product.end, ...endsOf(document, name, { start, end: product.end })) };
  const value = withoutPracticalNotes(prose.words(passage).replace(/^[\s:.?•–-]+/, ''), name, wording);
  if (value.length < SHORTEST || runsIntoTable(document, passage)) return undefined;
  const evidence = quoting(document, { ...passage, start: heading.start }, value);
  const isOpenEnded = passage.end === product.end && prose.headings(wording.headings.investor, product).length === 0;
  // A list of the investors' traits has no full stop.
  const isWhole =
    /[.!][)"”»\s]*$/.test(value) || (name === 'investor' && /: /.test(value) && !/(?:[,:]| \p{Ll}{1,3})$/u.test(value));
  return isWhole && !isOpenEnded ? evidence : { ...evidence, fault: 'It is not clear where this text ends.' };
}

/** Objectives have headings and notes of their own inside them. The target investor is one plain paragraph. */
function endsOf({ prose, wording }: KeyDocument, name: Narrative, rest: Passage): number[] {
  const { objective, investor, other } = wording.headings;
  const known = prose.headings([...(name === 'objective' ? investor : objective), ...other], rest);
  if (name === 'objective') return known.map(({ start }) => start);
  const notes = prose.search(`(?<=\\.\\s)${anyOf(wording.notes)}`, rest);
  const unknown = prose.text.slice(rest.start, rest.end).search(ANY_HEADING);
  return [...[...known, ...notes].map(({ start }) => start), ...(unknown < 0 ? [] : [rest.start + unknown])];
}

/** Where columns could not be told apart, rows of the scenarios or costs come between the lines. */
function runsIntoTable({ prose, wording }: KeyDocument, passage: Passage): boolean {
  const labels = [...wording.costTable, ...wording.costs.transaction, ...wording.costs.performance];
  const rows = `^${anyOf(labels)}[^.\\n]{0,60}(?:\\d ?(?:€|[a-z]{3})?)?$|\\d ?% -? ?[\\d.,]+ ?%$`;
  return prose.search(rows, passage).some(({ start }) => /[\p{Lu}\d]/u.test(prose.text.charAt(start)));
}
