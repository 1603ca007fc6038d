import { type Cell, cellText } from '@/lib/read/source';
import { isIsin, isinShaped, isLei } from '@/lib/standards/identifiers';
import { invalid, ok, shownText, tidied } from '../outcome';
import type { CellConverter, Converted } from '../types';
import { isCountryCode } from './country';

const SEDOL_WEIGHTS = [1, 3, 1, 7, 3, 9, 1];
const SCIENTIFIC = /^\d(?:[.,]\d+)?E\+\d+$/;

/** What a program that held a code as a floating-point number writes behind it: 847652.0. */
export const FLOATING_ZERO = /(?<=^\d+)[.,]0$/;

const compact = (cell: Cell): string =>
  shownText(cell)
    .toUpperCase()
    .replace(/^="(.*)"$/, '$1')
    .replace(FLOATING_ZERO, '')
    .replace(/[\s'-]/g, '');

const wrongCheckDigit = (cell: Cell, name: string): Converted =>
  invalid(cell, 'invalid.check_digit', `fails the ${name} check digit, so a character is wrong.`);

export function convertIsin(cell: Cell): Converted {
  const isin = isinShaped(cellText(cell));
  if (!isin)
    return invalid(cell, 'invalid.type', 'is not an ISIN: two letters, nine letters or digits, and a check digit.');
  return isIsin(isin) ? tidied(cell, isin, 'identifier format') : wrongCheckDigit(cell, 'ISIN');
}

export function convertLei(cell: Cell): Converted {
  const lei = compact(cell);
  if (!/^[A-Z0-9]{18}\d\d$/.test(lei))
    return invalid(cell, 'invalid.type', 'is not an LEI, which has 20 letters and digits.');
  return isLei(lei) ? tidied(cell, lei, 'identifier format') : wrongCheckDigit(cell, 'LEI');
}

export function convertBic(cell: Cell): Converted {
  const bic = compact(cell);
  const isValid = /^[A-Z0-9]{4}[A-Z]{2}[A-Z0-9]{2}(?:[A-Z0-9]{3})?$/.test(bic) && isCountryCode(bic.slice(4, 6));
  return isValid
    ? tidied(cell, bic, 'identifier format')
    : invalid(cell, 'invalid.type', 'is not a BIC, which has 8 or 11 characters.');
}

const worths = (identifier: string): number[] => [...identifier].map((character) => Number.parseInt(character, 36));

const isSedol = (sedol: string): boolean =>
  worths(sedol).reduce((sum, worth, at) => sum + worth * (SEDOL_WEIGHTS[at] ?? 0), 0) % 10 === 0;

function isCusip(cusip: string): boolean {
  const weighted = worths(cusip).map((worth, at) => worth * (at % 2 === 1 ? 2 : 1));
  return weighted.reduce((sum, worth) => sum + Math.floor(worth / 10) + (worth % 10), 0) % 10 === 0;
}

/** A spreadsheet drops at most the few zeros that such numbers begin with. */
const MOST_LOST_ZEROS = 3;
const ISIN_BODY = 9;

function nationalNumber(name: string, length: number, passes?: (identifier: string) => boolean): CellConverter {
  const shape = new RegExp(`^[A-Z0-9]{${length}}$`);
  // Exchanges fill shorter numbers up to the nine characters that they have in an ISIN.
  const padding = new RegExp(`^0{${ISIN_BODY - length}}(?=.{${length}}$)`);
  return (cell) => {
    const text = compact(cell).replace(padding, '');
    if (shape.test(text))
      return !passes || passes(text) ? tidied(cell, text, 'identifier format') : wrongCheckDigit(cell, name);

    const isNumber = /^\d+$/.test(text);
    const padded = text.padStart(length, '0');
    const lost = length - text.length;
    if (isNumber && lost > 0 && lost <= MOST_LOST_ZEROS && passes?.(padded))
      return ok(padded, 'leading zeros restored');
    const advice =
      isNumber || SCIENTIFIC.test(text)
        ? ' The spreadsheet may have made a number of it: format the column as text.'
        : '';
    return invalid(cell, 'invalid.type', `is not a ${name}, which has ${length} letters and digits.${advice}`);
  };
}

export const NATIONAL_NUMBERS = {
  CUSIP: nationalNumber('CUSIP', 9, isCusip),
  WKN: nationalNumber('WKN', 6),
  SEDOL: nationalNumber('SEDOL', 7, isSedol),
};
