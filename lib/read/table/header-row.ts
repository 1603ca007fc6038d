import { cellText } from '../source';
import { filledCount, type GridRow, textAt } from './grid';
import { isBanner, isFundRow, likeness, type Profile } from './profile';
import { isFigure, isNote, isOfficialCode, namesIsin, resemblesIsin, wordCount } from './signs';

/** The signs that a row is the header, weakest first. */
export const Sign = { none: 0, loneIsinLabel: 1, labels: 2, mentionsIsin: 3, namesIsin: 4, officialCodes: 5 } as const;

export interface HeaderRow {
  row: GridRow;
  /** Its index in the grid. */
  index: number;
  sign: number;
  /** The columns that have both a label in this row and values. */
  covered: number;
}

export function hasOfficialCodes(row: GridRow): boolean {
  const codes = row.cells.filter(isOfficialCode).length;
  return codes >= 3 || (codes > 0 && codes * 2 >= filledCount(row));
}

/** The numbers of an EMT's or EPT's fields without their names, with or without the noughts in front. */
function hasFieldNumbers(row: GridRow): boolean {
  const texts = row.cells.map(cellText).filter(Boolean);
  const numbers = texts.filter((text) => /^\d{1,5}$/.test(text)).map(Number);
  return (
    numbers.length >= Math.max(5, texts.length * 0.9) &&
    numbers.includes(10) &&
    numbers.includes(30) &&
    new Set(numbers).size === numbers.length
  );
}

function signOf(row: GridRow, profile: Profile, covered: number): number {
  const label = textAt(row, profile.isinColumn);
  const inUse = profile.columns.filter((column) => column.values.size > 0).length;
  if (isBanner(row) || (resemblesIsin(label) && !namesIsin(label))) return Sign.none;
  if (hasOfficialCodes(row) && covered >= Math.min(2, inUse)) return Sign.officialCodes;
  if (hasFieldNumbers(row)) return Sign.labels;
  if (covered < 3 && covered * 2 <= inUse) return label.toUpperCase() === 'ISIN' ? Sign.loneIsinLabel : Sign.none;
  if (namesIsin(label)) return wordCount(label) <= 3 && !label.endsWith(':') ? Sign.namesIsin : Sign.mentionsIsin;
  if (covered * 2 <= Math.min(inUse, profile.fewestFilled) || isFundRow(row, profile, false)) return Sign.none;
  if (row.cells.some(namesIsin)) return Sign.mentionsIsin;
  const { like, unlike } = likeness(row, profile);
  const wordy = row.cells.filter(isFigure).length * 2 < covered;
  return wordy && like <= unlike && wordCount(label) <= 6 && !isNote(label) ? Sign.labels : Sign.none;
}

export function rateHeader(row: GridRow, index: number, profile: Profile): HeaderRow {
  const covered = row.cells.filter((cell, column) => cell !== '' && profile.columns[column]?.values.size).length;
  return { row, index, covered, sign: signOf(row, profile, covered) };
}

/** Of equally good rows, the top one of the last run: those above a gap are titles, those below it descriptions. */
export function bestHeader(candidates: Iterable<HeaderRow>): HeaderRow | undefined {
  let best: HeaderRow | undefined;
  for (const candidate of candidates) {
    if (candidate.sign === Sign.none) continue;
    const lead = best ? candidate.sign - best.sign || candidate.covered - best.covered : 1;
    const afterGap = best && candidate.row.number - best.row.number > candidate.index - best.index;
    if (lead > 0 || (lead === 0 && afterGap)) best = candidate;
  }
  return best;
}
