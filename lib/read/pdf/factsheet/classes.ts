import { type Evidence, isinsIn } from '../facts';
import { fold } from '../fold';
import { type Line, type Phrase, phrasesOf, textOf } from '../layout';
import { grouped, theOnly } from '../sequences';
import { type ShareClass, title } from './class-facts';
import { isAboutFund, isIsinWord, marksHoldings } from './labels';
import type { Pair } from './pairs';

export interface LabelledIsin extends Evidence {
  pair: Pair;
}

interface Candidate {
  isin: LabelledIsin;
  /** What its label says beyond "ISIN": "I EUR Acc". */
  name: string[];
  /** The phrases of its panel, unless it shares that with another class. */
  panel: Phrase[];
}

const TITLE_LINES = 3;
/** In ems. */
const WIDEST_ROW_GAP = 2.8;

const wordsOf = (text: string): string[] => fold(text).match(/[a-z\d]+/g) ?? [];
const hasWords = (text: string, words: string[]): boolean =>
  words.length > 0 && ` ${wordsOf(text).join(' ')} `.includes(` ${words.join(' ')} `);

/**
 * Shares out the facts of a page that labels several ISINs. A class gets those in its own panel or labelled with its
 * name, and those of the whole fund. The rest go only to a class that the page is clearly about.
 */
export function classesOnPage(pages: Line[][], isins: LabelledIsin[], pairs: Pair[]): ShareClass[] {
  const page = pages[(isins[0]?.page ?? 1) - 1] ?? [];
  const candidates = candidatesOf(page, isins);
  const ownerOf = ({ label, at }: Pair): Candidate | undefined =>
    longestNameIn(label, candidates) ?? candidates.find(({ panel }) => panel.includes(at));
  const facts = pairs.filter(({ value }) => isinsIn(value).length === 0);
  const pairsOf = (candidate?: Candidate): Pair[] => undisputed(facts.filter((pair) => ownerOf(pair) === candidate));
  const subject = subjectOf(candidates, page, title(pages)?.value ?? '');
  if (!subject && !candidates.every((it) => isClass(it, pairsOf(it)))) return [];
  // Beside another class's panel, a stray fee may have come loose from that.
  const isAlone = candidates.every((it) => it === subject || !facts.some(({ at }) => it.panel.includes(at)));
  const common = pairsOf(undefined).filter(({ label }) => (subject && isAlone) || isAboutFund(label));
  return (subject ? [subject] : candidates).map((candidate) => ({
    isin: candidate.isin,
    pages,
    pairs: [...pairsOf(candidate).map((pair) => withoutName(pair, candidate)), ...common],
    isSubject: candidate === subject,
  }));
}

function candidatesOf(page: Line[], isins: LabelledIsin[]): Candidate[] {
  const distinct = isins.filter((isin) => isins.findLast(({ value }) => value === isin.value) === isin);
  return distinct.map((isin) => {
    const panel = panelOf(isin.pair, page);
    const isShared = isins.some(({ value, pair }) => value !== isin.value && panel.includes(pair.at));
    return { isin, name: wordsOf(isin.pair.label).filter((word) => !isIsinWord(word)), panel: isShared ? [] : panel };
  });
}

/** The rows over and under a pair, up to a heading or a gap. */
function panelOf({ at, parts }: Pair, page: Line[]): Phrase[] {
  const column = phrasesOf(page).filter(({ x }) => Math.abs(x - at.x) < at.size);
  const isSetAlike = ({ style }: Phrase): boolean => parts.some((part) => part.style === style);
  const follows = (row: Phrase, above: Phrase): boolean =>
    row.y - above.y <= WIDEST_ROW_GAP * at.size && isSetAlike(row) && isSetAlike(above);
  return grouped(column, follows).find((panel) => panel.includes(at)) ?? [at];
}

/** The class whose ISIN or name is in the title, or else the one whose ISIN needs no name. */
function subjectOf(candidates: Candidate[], page: Line[], heading: string): Candidate | undefined {
  const top = phrasesOf(page.slice(0, TITLE_LINES));
  const isInPanel = ({ isin, panel }: Candidate): boolean => top.includes(isin.pair.at) && panel.length !== 1;
  const atTop = candidates.filter((it) => isinsIn(textOf(top)).includes(it.isin.value) && !isInPanel(it));
  // "EUR Bond Fund" names no class.
  const inTitle = candidates.filter(({ name }) => wordsOf(heading).slice(-name.length).join() === name.join());
  return theOnly(atTop) ?? longestNameIn(heading, inTitle) ?? theOnly(candidates.filter(({ name }) => !name.length));
}

/** "A" is also in "A Hedged", and the "a" of "p.a." is no class. */
function longestNameIn(text: string, candidates: Candidate[]): Candidate | undefined {
  const words = text.replace(/\bp\. ?a\b|(?<!\S)\p{Ll}(?!\S)/gu, '');
  const named = candidates.filter(({ name }) => hasWords(words, name));
  const longest = Math.max(...named.map(({ name }) => name.length));
  return theOnly(named.filter(({ name }) => name.length === longest));
}

/** A holding may have a labelled ISIN too, but has a weight, and neither the name nor the facts of a class. */
const isClass = ({ name, panel }: Candidate, pairs: Pair[]): boolean =>
  (name.length > 0 || pairs.length > 1) && !panel.some(({ text }) => marksHoldings(text.replace(/:.*/, '')));

/** A label that has two values has one of another class. */
const undisputed = (pairs: Pair[]): Pair[] =>
  pairs.filter((pair) => pairs.every(({ label, value }) => label !== pair.label || value === pair.value));

function withoutName(pair: Pair, { name }: Candidate): Pair {
  if (!hasWords(pair.label, name)) return pair;
  const isName = (word: string): boolean => wordsOf(word).every((it) => name.includes(it));
  const words = pair.label.split(' ').filter((word) => !isName(word));
  return { ...pair, label: words.join(' ') };
}
