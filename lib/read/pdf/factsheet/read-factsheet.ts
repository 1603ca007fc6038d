import { type Evidence, type Fact, isinsIn } from '../facts';
import { mentions, opensWith } from '../fold';
import { type Line, linesWith, type Phrase, phrasesOf } from '../layout';
import { grouped } from '../sequences';
import type { IsinTables } from '../table/class-tables';
import { OTHER_FUND } from '../wording/languages';
import { factsOf, type ShareClass } from './class-facts';
import { classesOnPage, type LabelledIsin } from './classes';
import { cleanLabel, isAboutFund, splitShared } from './labels';
import { findPairs, type Pair } from './pairs';

const INDEX = ['index', 'indice', 'benchmark', 'referenzindex'];

/** The facts of each share class that a factsheet in the file is about, its ISIN first. */
export const readFactsheets = (pages: Line[][], tables: IsinTables): Fact[][] =>
  shareClassesIn(pages, tables).map((shareClass) => factsOf(shareClass, tables.grids));

function shareClassesIn(pages: Line[][], { listed, inColumns }: IsinTables): ShareClass[] {
  // The holdings and other classes in tables of ISINs are not the document's subject.
  const pairs = pages.flatMap((page) => pairsOfPage(page, listed));
  const labelled = labelledIsins(pairs);
  const [first] = labelled;
  const together = labelled.filter(({ page }) => page === first?.page);
  if (together.some(({ value }) => value !== first?.value)) {
    // One fund's classes are all labelled on one page. With more on other pages, it is not understood.
    if (labelled.some(({ value }) => !together.some((isin) => isin.value === value))) return [];
    // What later pages say may be about any of the classes.
    const facts = pairs.filter(({ page, label }) => page === first?.page || isAboutFund(label));
    return classesOnPage(pages, together, facts);
  }
  const isins = first ? inSamePlace(labelled, first.pair.at) : loneIsin(pages, listed);
  if (isins.length === 0) {
    // A table with a column for each class is a factsheet when facts about their fund stand round it.
    const common = pairs.filter(({ label }) => isAboutFund(label));
    return common.length > 0 ? inColumns.map((isin) => ({ isin, pages, pairs: common, isSubject: false })) : [];
  }
  const lead = (isins[0]?.page ?? 1) - 1;
  return isins.map((isin, index) => {
    const from = isin.page - lead;
    const to = (isins[index + 1]?.page ?? pages.length + 1 + lead) - lead;
    const own = pairs.filter(({ page }) => page >= from && page < to);
    return { isin, pages: pages.slice(from - 1, to - 1), pairs: own, isSubject: true };
  });
}

function pairsOfPage(page: Line[], listed: Set<Phrase>): Pair[] {
  const pairs = findPairs(linesWith(page, (phrase) => !listed.has(phrase)));
  return pairs
    .filter((pair) => !describesIndex(pair, pairs))
    .flatMap((pair) => splitShared({ ...pair, label: cleanLabel(pair.label) }).map((part) => ({ ...pair, ...part })));
}

/** In a panel that opens with the index's name, a ticker or a currency is the index's. */
function describesIndex(pair: Pair, pairs: Pair[]): boolean {
  const column = pairs.filter(({ at }) => Math.abs(at.x - pair.at.x) < 2 && at.y <= pair.at.y);
  const opening =
    grouped(column, ({ at }, above) => at.y - above.at.y <= 5 * at.size)
      .at(-1)
      ?.slice(0, 2) ?? [];
  return opening.length === 2 && opening.every(({ label }) => opensWith(label, INDEX)) && !opensWith(pair.label, INDEX);
}

const labelledIsins = (pairs: Pair[]): LabelledIsin[] =>
  pairs
    .filter(({ label }) => /isin/i.test(label) && !mentions(label, INDEX) && !mentions(label, OTHER_FUND))
    .flatMap((pair) =>
      isinsIn(pair.value).map((value) => ({ value, page: pair.page, quote: `${pair.label} ${pair.value}`, pair })),
    );

/** One ISIN for each factsheet: later ones of a collection have theirs in the same place on the page. */
function inSamePlace(isins: LabelledIsin[], first: Phrase): Evidence[] {
  const inPlace = isins.filter(({ pair }) => Math.abs(pair.at.x - first.x) < 5 && Math.abs(pair.at.y - first.y) < 60);
  return inPlace.filter(({ value }, index) => value !== inPlace[index - 1]?.value);
}

/** Without a label, the one ISIN outside the tables: in the title, or on its own in a document without tables. */
function loneIsin(pages: Line[][], listed: Set<Phrase>): Evidence[] {
  const found = phrasesOf(pages.flat())
    .filter((phrase) => !listed.has(phrase))
    .flatMap((at) => isinsIn(at.text).map((value) => ({ value, page: at.page, quote: at.text, at })));
  const [first] = found;
  if (!first || mentions(first.quote, OTHER_FUND)) return [];
  const rivals = found.filter(({ value }) => value !== first.value);
  const isInTitle = pages[0]?.slice(0, 6).some((line) => line.phrases.includes(first.at));
  if (isInTitle) return rivals.some(({ page }) => page === 1) ? [] : [first];
  return listed.size === 0 && rivals.length === 0 && first.quote.length < 80 ? [first] : [];
}
