import { placeholderKind } from '@/lib/read/parse/placeholder';
import type { Field } from '@/lib/standards/types';
import { BLANK, held, ok, tidied } from '../outcome';
import type { CellConverter, Converted } from '../types';

/** What people put between values instead of the standard's separator, the surest first. */
const SEPARATORS = [/[|;\n]/, /[|;\n,]/, /[|;\n,/]/, /[|;,/\s]/];

const split = (text: string, separator: string | RegExp): string[] =>
  text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);

/** The values of a cell that may hold several, as far as they can be told apart without reading them. */
export const valuesIn = (text: string): string[] => split(text, /[|;\n]|, (?=\d\d?[-/.])/);

function joined(cell: string, parts: Converted[], separator: string): Converted {
  const fault = parts.find((part) => part.state === 'invalid');
  if (fault) return fault;
  const value = parts.flatMap((part) => ('value' in part ? part.value : [])).join(separator);
  if (!value) return BLANK;
  const doubt = parts.find((part) => part.state === 'held');
  return doubt ? held(value, doubt.rule, doubt.message) : tidied(cell, value, 'list of values');
}

/** Converts each value of a cell that may hold several. Free text stays whole: names contain commas. */
export function severalConverter(field: Field, convert: CellConverter): CellConverter {
  const { separator } = field;
  if (separator === undefined || (field.type === 'text' && !field.pattern)) return convert;
  const { gap } = field;
  const inPlace = (part: string): Converted => (placeholderKind(part) ? ok(gap ?? '') : convert(part));
  return (cell) => {
    if (typeof cell !== 'string') return convert(cell);
    if (gap !== undefined) {
      const parts = cell.split(/[;\n]/).map((part) => inPlace(part.trim()));
      return parts.every((part) => 'value' in part && !part.value) ? BLANK : joined(cell, parts, separator);
    }
    const by = (mark: string | RegExp): Converted =>
      joined(
        cell,
        split(cell, mark).map((part) => convert(part)),
        separator,
      );
    const standard = by(separator);
    if (standard.state !== 'invalid') return standard;
    return SEPARATORS.map(by).find((result) => result.state !== 'invalid') ?? standard;
  };
}
