import { fieldOf } from '@/lib/standards/fields';
import { isIsin, isinShaped } from '@/lib/standards/identifiers';
import { STANDARDS } from '@/lib/standards/standards';
import { type Cell, cellText } from '../source';
import { firstFilled, type GridRow, textAt } from './grid';

// What a single cell gives away about the row it is in.

const OFFICIAL_CODE = /^(\d{5}_+[\p{L}\d]|OF[A-Z]{2}\d{4}[\dA-Z]{2}(?![\dA-Z]))/iu;
const ISIN_CODES = Object.values(STANDARDS).map(({ id, roles }) => fieldOf(id, roles.isin).code);
const ISIN_LABEL = new RegExp(`(?<![ao])isin(?![gefvt])|^(${ISIN_CODES.join('|')})|identifying[_ ]data`, 'i');
const ISIN_ABSENT =
  /^(no|non|not|without|ohne|keine?|sans|pas|senza|sin|geen|uden|utan)\b|pending|missing|tb[acd]|folgt|beantragt|à venir/i;
const PLACEHOLDER = /^([-–—?.*]+|\[?n[./]? ?[acdv]\.?\]?|k\. ?a\.|none|null|tb[acd]|pending|unknown|\[ignore\])$/i;
const TOTAL_WORD =
  '(grand |sub-? ?|sous-)?tota(l|ls|le|li|ux|al|lt)|(gesamt|zwischen)?summe|(ins)?gesamt(ergebnis)?|sum|summa|i alt|(weighted )?average|durchschnitt|mittelwert|moyenne|count|anzahl';
const TOTAL = new RegExp(`^(${TOTAL_WORD})(?![\\p{L}]| return)|\\s(total|gesamt|ergebnis):?$`, 'iu');
const BARE_TOTAL = new RegExp(`^(${TOTAL_WORD})\\P{L}*$`, 'iu');
const NOTE =
  /^([*†‡#©¹²³]|\(?\d{1,2}\)|\[\d{1,2}\]|(sources?|notes?|quellen?|hinweis|fonte|fuente|disclaimer|end of)\b)|:$/i;
const EXAMPLE =
  /^(example|sample|e\.g\.|beispiel|exemple|esempio|ejemplo|exemplo|voorbeeld|exempel|eksempel)( values?| row| \d)?:?$/i;

/** An ISIN, be its check digit right or wrong, but not a header such as "Dividend 2024" that only has the shape. */
export function holdsIsin(cell: Cell): boolean {
  if (typeof cell !== 'string') return false;
  const isin = isinShaped(cell);
  if (isin === undefined) return false;
  return isin === cell
    ? !/^[A-Z]{7,}\d+$/.test(isin) || isIsin(isin)
    : /^.{2,4}\d/.test(isin) && (isIsin(isin) || !/\S[ -]\S/.test(cell));
}

export const hasIsin = (row: GridRow): boolean => row.cells.some(holdsIsin);

/** Meant as an identifier, though it may be mistyped. */
export const resemblesIsin = (text: string): boolean =>
  /^[A-Z]{2}[A-Z\d -]{4,14}$/i.test(text) && /^.{2,5}\d(\D*\d){3}/.test(text);

export const wordCount = (text: string): number => text.split(/\s+/).length;

/** A header for ISINs, not a sentence about them nor a fund's remark that it has none. */
export function namesIsin(cell: Cell): boolean {
  const text = cellText(cell).trim();
  return text.length <= 100 && ISIN_LABEL.test(text) && wordCount(text) <= 8 && !ISIN_ABSENT.test(text);
}

export const isOfficialCode = (cell: Cell): boolean => OFFICIAL_CODE.test(cellText(cell));
export const isPlaceholder = (text: string): boolean => PLACEHOLDER.test(text);
export const isTotal = (text: string): boolean => TOTAL.test(text);
export const isBareTotal = (text: string): boolean => BARE_TOTAL.test(text);
export const isNote = (text: string): boolean => NOTE.test(text);

const opening = (row: GridRow): string => textAt(row, firstFilled(row));

export const isTotalOrNote = (row: GridRow): boolean => isTotal(opening(row)) || isNote(opening(row));
/** A line drawn with dashes. */
export const isRule = (row: GridRow): boolean => row.cells.every((cell) => /^[-=_:+]*$/.test(cellText(cell)));
export const isExampleRow = (row: GridRow): boolean => EXAMPLE.test(opening(row));

/** `code` is a currency, a country or a flag. */
export type Shape = 'isin' | 'number' | 'date' | 'code' | 'text';

const NUMBER = /^[-+−–(]?[$€£]? ?[.,]?\d[\d.,'’\s]*(e[-+]?\d+)?\)? ?(%|bps?|[$€£])?$/i;
const DATE = /^(\d{1,4}[-./]\d{1,2}[-./]\d{2,4}|\d{1,2}\.?[ -]\p{L}{3,9}\.?[ -]\d{2,4})([ T]\d.*)?$/u;

/** The rough kind of a value. Blanks, errors and stand-ins such as "n/a" have none. */
export function shapeOf(cell: Cell): Shape | undefined {
  if (typeof cell !== 'string') return cell.kind === 'error' ? undefined : cell.kind;
  if (cell.length > 40) return 'text';
  if (cell === '' || isPlaceholder(cell)) return undefined;
  if (DATE.test(cell)) return 'date';
  if (NUMBER.test(cell)) return 'number';
  if (/^[A-Z]{1,3}$/.test(cell)) return 'code';
  return holdsIsin(cell) ? 'isin' : 'text';
}

export const isFigure = (cell: Cell): boolean => ['number', 'date'].includes(shapeOf(cell) ?? '');
