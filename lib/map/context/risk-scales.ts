import { numbersIn } from '@/lib/convert/decide/evidence';
import type { ColumnProfile } from '@/lib/convert/types';
import { ungrouped } from '@/lib/read/parse/number';
import { cellText } from '@/lib/read/source';
import { mentions } from '../header-reading';
import { withoutDrift } from '../words';
import { type Column, says, type Table } from './column';

/** The SRI and the SRRI run from 1 to this. */
const HIGHEST_CLASS = 7;
const RANGE = /(?<!\d)(\d)\s*(?:\([^()]*\)|=\s*\p{L}+)?\s*(?:[-–,/]|\.{2,}|to|bis|à|a|tot|till?)\s*(\d{1,3})(?!\d)/iu;
const OUT_OF = /(?:\/|\b(?:of|von|sur|su|sobre|de|van|av|af|max\.?))\s*(\d{1,3})(?!\d)/iu;
const LEAST_ROWS_TO_TELL = 30;
/** Few funds have an SRI of 6, or are in a list's highest class. Where this many are, the scale is another. */
const CROWDED = 0.2;
/** Equity funds have this on the SRRI's scale. */
const SRRI_OF_EQUITIES = 6;
/** A list that ends lower may just have no risky funds. */
const END_OF_SHORT_SCALE = 5;
/** One class out of range is a fault in its row. */
const MOST_STRAYS = 0.1;

const OF_A_CLASS = new Set(
  'risk indicator class category value rating number low high one 7 end start fund product plain'.split(' '),
);

/** Whether the header speaks of a risk class, and of no method. */
export const isBareRisk = ({ readings }: Column): boolean =>
  !mentions(readings, ['sri', 'srri', 'priips', 'kid', 'kiid', 'ucits']) &&
  readings.some(
    (reading) =>
      reading.has('risk') &&
      [...reading.values()].every(
        ({ concept, known, origin }) => !known || origin !== 'header' || OF_A_CLASS.has(concept),
      ),
  );

function statesOtherScale(header: string): boolean {
  // With its bracket, the end of "(1 to 6)" would pass for a footnote mark.
  const text = withoutDrift(header.replace(/(?<=\(.*\s\d)\)\s*$/, ''));
  const [, from, to] = RANGE.exec(text) ?? [];
  if (from && to)
    return Math.min(Number(from), Number(to)) !== 1 || Math.max(Number(from), Number(to)) !== HIGHEST_CLASS;
  const top = OUT_OF.exec(text)?.[1];
  return top !== undefined && Number(top) !== HIGHEST_CLASS;
}

function holdsOtherScale(profile: ColumnProfile): boolean {
  const shareOf = (test: (rank: number) => boolean): number =>
    profile.values.reduce((sum, { cell, count }) => sum + (test(Number(cellText(cell))) ? count : 0), 0) /
    Math.max(1, profile.filled);
  const highest = Math.max(0, ...numbersIn(profile).map((number) => Number(ungrouped(number))));
  if (shareOf((rank) => rank > HIGHEST_CLASS) > MOST_STRAYS) return true;
  const telling = highest === END_OF_SHORT_SCALE ? highest : SRRI_OF_EQUITIES;
  return profile.filled >= LEAST_ROWS_TO_TELL && shareOf((rank) => rank === telling) >= CROWDED;
}

/**
 * Whether a risk class that doesn't name its method is on a scale of its own: by a range in its header, by its values,
 * or because the table gives the official indicator in another column.
 */
export function isOnOwnScale({ profile, readings }: Column, { columns }: Table): boolean {
  const isBesideOfficial = !mentions(readings, ['indicator']) && columns.some(says('sri srri'));
  return isBesideOfficial || profile.column.headerRows.some(statesOtherScale) || holdsOtherScale(profile);
}
