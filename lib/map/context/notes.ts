// Titles, group labels and footnotes are evidence for the columns that they cover.
import { oncePer } from '@/lib/convert/once';
import { readingsOf } from '../lexicon';
import { squash, withoutDrift } from '../words';
import { type Column, type HeaderTest, just, says, type Table } from './column';

/** A sentence above or below the table. */
export interface Note {
  text: string;
  /** The mark that it begins with: "*", "2". */
  mark?: string;
  isTitle: boolean;
}

const MOST_NOTES = 60;
const LONGEST_NOTE = 600;
/** A longer text has too many words for one of them to name the column's meaning. */
const LONGEST_LABEL = 100;
const OF_ANY_PORTFOLIO = new Set(
  'name region sector method description category number quantity holding underlying assets weight family group yield'.split(
    ' ',
  ),
);
const LEADING_MARK = /^\s*(?:([*†‡¹²³⁴-⁹]+)\)?|[([](\d|[a-e])[)\]]|(\d)\)|(\d)\.?\s+(?=\p{Lu}))/u;
const MARK_IN_HEADER = /[*†‡]+|[¹²³⁴-⁹]|(?<=[([])(?:\d|[a-e])(?=[)\]])|(?<=[\p{L} ])\d(?=\)?\s*$)/gu;
/** A line of a legend, which belongs to the line before it: "2 = low". */
const LEGEND_LINE = /\0(?=\s*\d{1,2}\s*[=:–-])/g;

function noteOf(line: string, isTitle: boolean): Note {
  const [marked = '', ...marks] = LEADING_MARK.exec(line) ?? [];
  return {
    text: line.slice(marked.length, LONGEST_NOTE).trim(),
    mark: marks.find(Boolean)?.normalize('NFKC'),
    isTitle,
  };
}

const conceptsIn = oncePer(({ text }: Note): Set<string> => {
  const senses = text.split(/[,;:()]|\.\s/).flatMap((part) => readingsOf(withoutDrift(part)).flat());
  return new Set(senses.flatMap(({ concept, known, misspelt }) => (known && !misspelt ? concept : [])));
});

const withLegendsJoined = (lines: string[]): string[] =>
  lines.slice(0, MOST_NOTES).join('\0').replace(LEGEND_LINE, ' ').split('\0');

/** A sheet's name counts as a title. */
export const notesOf = oncePer(({ sheet, titles = [], footnotes = [] }: Table): Note[] => [
  ...withLegendsJoined([...(sheet ? [sheet] : []), ...titles]).map((line) => noteOf(line, true)),
  ...withLegendsJoined(footnotes).map((line) => noteOf(line, false)),
]);

export const noteSays = (note: Note, any: string): boolean =>
  any.split(' ').some((concept) => conceptsIn(note).has(concept));

const isLabel = ({ text }: Note): boolean => text.length <= LONGEST_LABEL;

export const titleSays = (table: Table, any: string): boolean =>
  notesOf(table).some((note) => note.isTitle && !note.mark && isLabel(note) && noteSays(note, any));

/** The notes that are about this column: by a mark in its header, or because they begin with the header and a colon. */
export function notesOn({ profile: { column } }: Column, table: Table): Note[] {
  const marks = column.headerRows
    .flatMap((row) => row.match(MARK_IN_HEADER) ?? [])
    .map((mark) => mark.normalize('NFKC'));
  const header = squash(withoutDrift(column.header));
  return notesOf(table).filter(
    ({ mark, text }) =>
      (mark && marks.includes(mark)) ||
      (header !== '' && header === squash(/^(.*?)\s*(?:[:=]| [-–] )/.exec(text)?.[1] ?? '')),
  );
}

/** Those of the concepts that a short note on the column states, and doesn't deny. */
export function statedInNotes(column: Column, table: Table, concepts: string): string[] {
  const notes = notesOn(column, table).filter((note) => isLabel(note) && !noteSays(note, 'not excluding'));
  return concepts.split(' ').filter((concept) => notes.some((note) => noteSays(note, concept)));
}

/** The headers that an index has as well as a fund. */
const fitsAnIndex: HeaderTest = (column) =>
  says('index benchmark')(column) ||
  just(
    'name currency launch start ticker bloomberg reuters code isin provider type country domicile rebalance base weight value return',
    'date base frequency full',
  )(column);

/** Headers that have no field for an index, but don't show that its columns have ended either. */
const mayDescribeAnIndex: HeaderTest = ({ readings }) =>
  readings.some((reading) =>
    [...reading.values()].every(({ concept, known }) => !known || OF_ANY_PORTFOLIO.has(concept)),
  );

const labelOf = ({ profile: { column } }: Column): string | undefined =>
  column.headerRows.find((row) => row !== column.header);

/**
 * Text files have no merged cells, so a group label stands over only the first of its columns. Gives the concept of
 * each column that such a label about another security still covers.
 */
export const coveredByLabels = oncePer(({ columns, isins }: Table): Map<Column, string> => {
  const covered = new Map<Column, string>();
  let concept: string | undefined;
  for (const column of columns) {
    const label = labelOf(column);
    if (label) {
      const isMerged = columns.filter((other) => labelOf(other) === label).length > 1;
      const stated = conceptsIn(noteOf(label, true));
      const isOwn = isMerged || column.profile === isins;
      concept = isOwn
        ? undefined
        : ['benchmark', 'index', 'underlying', 'inav', 'master', 'another', 'previous'].find((it) => stated.has(it));
    } else if (
      concept &&
      column.profile !== isins &&
      (['master', 'another', 'previous'].includes(concept) || fitsAnIndex(column))
    ) {
      covered.set(column, concept);
    } else if (!mayDescribeAnIndex(column)) concept = undefined;
  }
  return covered;
});
