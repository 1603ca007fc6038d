// The SRI and the SRRI both run from 1 to 7, but grade the same fund differently. Banks have scales of their own too.
import { cellText } from '@/lib/read/source';
import { withoutDrift } from '../words';
import { type Column, type HeaderTest, says, type Table } from './column';
import { type Note, noteSays, notesOf, notesOn } from './notes';

const HIGHEST_CLASS = 7;
const RANGE =
  /(?<![\d.,])(\d)\s*(?:\([^()]*\)|=\s*\p{L}+)?\s*(?:[-–,/]|\.{2,}|…|to|bis|à|al?|do|tot(?: en met)?|t\/m|till?|and|und|et|[ey])\s*(\d{1,3})(?![\d%])/iu;
const OUT_OF = /(?:\/|\b(?:of|von|sur|su|sobre|de|van|av|af|max\.?))\s*(\d{1,3})(?!\d)/iu;
/** A class in a legend or at a scale's end: "5 = speculative", "1 (lowest)". */
const EXPLAINED_CLASS = /(?<![\d.,])\d{1,2}(?=\s*(?:[=(]|[:–-]\s*\p{L}))/gu;
const NUMBER_WORDS = [
  'three drei trois tre tres trzy',
  'four vier quatre quattro cuatro fyr cztero',
  'five fünf cinq cinque cinco vijf fem pięcio viisi',
  'six sechs sei seis zes sex sześcio',
  'seven sieben sept sette siete zeven sju siedmio',
];
/** "A 5-point scale", "fünfstufig", "zes risicoklassen". */
const STEPS = new RegExp(
  `(?<![\\p{L}\\d])(\\d{1,2}|${NUMBER_WORDS.join(' ').replaceAll(' ', '|')})[ -]?(?:ris\\p{L}*?[ -]?)?` +
    '(?:point|step|level|tier|grad|stuf|[ck]lass?e|[ck]ateg|nive|échelon|livell|stopniow|portai)',
  'iu',
);
const YEAR = /(?<!\d)20\d\d(?!\d)/g;
/** From this year on, UCITS sold in the EU state the SRI. */
const FIRST_YEAR_OF_SRI = 2023;
const LEAST_ROWS_TO_TELL = 30;
/** Few funds have an SRI of 6, or of 5 with none higher. Where this many do, the scale is another. */
const CROWDED = 0.2;
/** One class out of range is a fault in its row. */
const MOST_STRAYS = 0.1;

const OF_A_CLASS = new Set(
  'risk indicator class category value rating number low high one 7 end start fund product plain'.split(' '),
);
const [OF_SRI, OF_SRRI] = ['sri priips kid', 'srri kiid'];

/** Whether the header speaks of a risk class, and of no method. */
export const isBareRisk: HeaderTest = (column) =>
  !says(`${OF_SRI} ${OF_SRRI} ucits`)(column) &&
  column.readings.some(
    (reading) =>
      reading.has('risk') &&
      [...reading.values()].every(
        ({ concept, known, origin }) => !known || origin !== 'header' || OF_A_CLASS.has(concept),
      ),
  );

/** The lowest and the highest class, where a text gives a scale. */
function scaleIn(stated: string): number[] {
  // With its bracket, the end of "(1 to 6)" would pass for a footnote mark.
  const text = withoutDrift(stated.replace(/(?<=\(.*\s\d)\)\s*$/, ''));
  const explained = text.match(EXPLAINED_CLASS) ?? [];
  const classes = (explained.length > 1 ? explained : (RANGE.exec(text)?.slice(1) ?? [])).map(Number);
  if (classes.length > 0) return [Math.min(...classes), Math.max(...classes)];
  const steps = STEPS.exec(text)?.[1]?.toLowerCase() ?? '';
  const inWords = NUMBER_WORDS.findIndex((words) => words.split(' ').includes(steps));
  const top = inWords >= 0 ? inWords + 3 : Number(steps);
  return top ? [1, top] : [];
}

const ranksIn = ({ profile }: Column): { rank: number; count: number }[] =>
  profile.values.map(({ cell, count }) => ({ rank: Number.parseInt(cellText(cell), 10) || 0, count }));

const highestIn = (column: Column): number => Math.max(0, ...ranksIn(column).map(({ rank }) => rank));

/** The notes on the column if it has any, else those that speak of risk. */
function riskNotes(column: Column, table: Table): Note[] {
  const own = notesOn(column, table);
  return own.length > 0 ? own : notesOf(table).filter((note) => noteSays(note, 'risk sri srri'));
}

/** The scales that the header, its labels and its notes state. "Classes 1 to 3 are defensive" is none if there is a 4. */
function statedScales(column: Column, table: Table): number[][] {
  const inHeader = column.profile.column.headerRows.map((row) => {
    const [scale, top] = [scaleIn(row), OUT_OF.exec(withoutDrift(row))?.[1]];
    return scale.length === 0 && top ? [1, Number(top)] : scale;
  });
  const inNotes = riskNotes(column, table).map(({ text }) => scaleIn(text));
  return [...inHeader, ...inNotes.filter(([from = 2, to = 0]) => from <= 1 && to >= highestIn(column))].filter(
    (scale) => scale.length > 0,
  );
}

const isOfficialScale = ([from, to]: number[]): boolean => from === 1 && to === HIGHEST_CLASS;

export function statesOwnScale(column: Column, table: Table): boolean {
  const isCalledOwn = riskNotes(column, table).some(
    (note) => noteSays(note, 'vendor ownscale') && !noteSays(note, 'sri srri'),
  );
  return isCalledOwn || !statedScales(column, table).every(isOfficialScale);
}

export function holdsOtherScale(column: Column): boolean {
  const { filled } = column.profile;
  const shareOf = (test: (rank: number) => boolean): number =>
    ranksIn(column).reduce((sum, { rank, count }) => sum + (test(rank) ? count : 0), 0) / Math.max(1, filled);
  if (shareOf((rank) => rank > HIGHEST_CLASS) > MOST_STRAYS) return true;
  const telling = highestIn(column) === 5 ? 5 : 6;
  return filled >= LEAST_ROWS_TO_TELL && shareOf((rank) => rank === telling) >= CROWDED;
}

export const standsBesideOfficial = (column: Column, { columns }: Table): boolean =>
  !says('indicator')(column) && columns.some(says('sri srri'));

/** The methods that the nearest notes name: those on the column, else those on risk, else the titles. */
export function methodsInNotes(column: Column, table: Table): string[] {
  const methodsIn = (notes: Note[]): string[] =>
    [OF_SRI, OF_SRRI].flatMap((words) => (notes.some((note) => noteSays(note, words)) ? words.split(' ', 1) : []));
  const nearest = methodsIn(riskNotes(column, table));
  return nearest.length > 0 ? nearest : methodsIn(notesOf(table));
}

/** Whether a note on a column headed SRI speaks of the SRRI, or the other way round. */
export const noteNamesOtherMethod = (column: Column, table: Table): boolean =>
  notesOn(column, table).some((note) => noteSays(note, says('sri')(column) ? 'srri' : 'sri'));

/** Whether the table is from the time of the KIID, by its title's date or by its columns. */
export function isOfKiidTime(_: Column, table: Table): boolean {
  if (table.columns.some(says(OF_SRI))) return false;
  const years = notesOf(table).flatMap(({ text, isTitle }) => (isTitle && text.match(YEAR)) || []);
  return (
    table.columns.some(says('kiid')) || (years.length > 0 && years.every((year) => Number(year) < FIRST_YEAR_OF_SRI))
  );
}

/** Whether no column points to a method either. Beside the SRRI, or a KID's figures, a bare indicator is the SRI. */
export const namesNoMethod = (_: Column, { columns }: Table): boolean => !columns.some(says(`${OF_SRI} srri scenario`));

/** Whether anything shows that the classes run to 7, or are taken from a KID. */
export const showsOfficialScale = (column: Column, table: Table): boolean =>
  highestIn(column) > 5 ||
  /indi[ck]|wska[zź]nik/i.test(column.profile.column.header) ||
  column.profile.values.some(({ cell }) => /\D7$/.test(cellText(cell))) ||
  statedScales(column, table).length > 0 ||
  table.columns.some(says(`${OF_SRI} scenario targetmarket`));
