import { cut } from '@/lib/read/cut';
import { shiftDecimal } from '@/lib/read/parse/decimal';
import { type Cell, cellText } from '@/lib/read/source';
import type { Converted, HeldRule, InvalidRule } from './types';

const LONGEST_QUOTE = 60;

export const BLANK: Converted = { state: 'blank' };
export const IGNORE: Converted = { state: 'ignore' };

/** The cell as its owner sees it in the file. */
export function shownText(cell: Cell): string {
  if (typeof cell === 'string' || cell.kind === 'error') return cellText(cell);
  return cell.kind === 'number' && cell.percent ? `${shiftDecimal(cell.text, 2)}%` : (cell.shown ?? cell.text);
}

export function quote(cell: Cell): string {
  const text = shownText(cell);
  return `"${cut(text, LONGEST_QUOTE)}"`;
}

export const ok = (value: string, done?: string): Converted =>
  done ? { state: 'ok', value, done } : { state: 'ok', value };

/** A good value, with `done` only if it differs from the cell. */
export const tidied = (cell: Cell, value: string, done: string): Converted =>
  ok(value, value === cellText(cell) ? undefined : done);

export const held = (value: string, rule: HeldRule, message: string, done?: string): Converted =>
  done ? { state: 'held', value, rule, message, done } : { state: 'held', value, rule, message };

/** `fault` continues a sentence that begins with the quoted cell. */
export const invalid = (cell: Cell, rule: InvalidRule, fault: string): Converted => ({
  state: 'invalid',
  rule,
  message: `${quote(cell)} ${fault}`,
});
