import type { ColumnProfile, TableProfile } from '@/lib/convert/types';
import { type HeaderReading, isJust, mentions } from '../header-reading';

/** A column as the context rules see it. */
export interface Column {
  profile: ColumnProfile;
  /** None for a column that its official header has settled. */
  readings: HeaderReading[];
  index: number;
  /** An earlier column has the same header. */
  isDuplicate: boolean;
}

export interface Table extends Pick<TableProfile, 'sheet' | 'titles' | 'footnotes'> {
  columns: Column[];
  /** The first column of ISINs. */
  isins?: ColumnProfile;
}

export type HeaderTest = (column: Column) => boolean;

/** The header has one of the concepts in `any`, and beyond those only the ones in `also`. */
export function just(any: string, also = ''): HeaderTest {
  const [needed, allowed] = [any.split(' '), also.split(' ')];
  return ({ readings }) => isJust(readings, needed, allowed);
}

/** The header, or a label over it, has a concept from each of the lists. */
export function says(...lists: string[]): HeaderTest {
  const slots = lists.map((list) => list.split(' '));
  return ({ readings }) => readings.some((reading) => slots.every((slot) => mentions([reading], slot)));
}

/** The column on the left, if there is one. */
export const leftOf = ({ index }: Column, { columns }: Table): Column[] => columns.slice(Math.max(0, index - 1), index);
