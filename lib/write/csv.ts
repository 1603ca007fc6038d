import type { Values } from '@/lib/standards/conditions';
import { isDecimal } from '@/lib/standards/decimals';
import type { Field, FieldType } from '@/lib/standards/types';
import { holdsNumbers, valueIn } from './columns';
import { inNotation } from './notation';
import type { Delimiter, ExportWriter, Layout } from './types';

/** Text that a spreadsheet would run. Apostrophes before it count too, so that reading can always remove one. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** The same for a pipe file, whose readers would show the apostrophe: a sign counts only before a call or a reference. */
const CALL = /^(?:[=@]|'+[=+\-@]|[+-].*(?:\p{L}\d*\(|!))/u;

/** What ends a cell or a row for a program that splits lines at the pipe. */
const BREAKS = /\r\n|[|\r\n\v\f\u0085\u2028\u2029]/g;

export const breaksPipeRow = (text: string): boolean => text.search(BREAKS) >= 0;

/** A valid value of these types has no delimiter, quote or formula in it. */
const PLAIN_TYPES: FieldType[] = ['yes_no', 'date', 'datetime', 'isin', 'lei', 'currency'];

const isPlain = (field: Field): boolean =>
  (holdsNumbers(field) && !field.takesWords) || (!field.separator && PLAIN_TYPES.includes(field.type));

function forPipeFile(text: string): string {
  const flat = text.replace(BREAKS, ' ').trim();
  return CALL.test(flat) ? `'${flat}` : flat;
}

function quoterFor(delimiter: Delimiter): (text: string) => string {
  const needsQuotes = new RegExp(`["\\r\\n${delimiter}]`);
  const needsCare = new RegExp(`${FORMULA.source}|${needsQuotes.source}`);
  return (text) => {
    if (!needsCare.test(text)) return text;
    const inert = FORMULA.test(text) ? `'${text}` : text;
    return needsQuotes.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
  };
}

/** UTF-8 without a byte order mark. RFC 4180, except that a pipe file has one line a row and no added quotes. */
export function createCsvWriter({ columns, headerRows, notation }: Layout, delimiter: Delimiter): ExportWriter {
  const escaped = delimiter === '|' ? forPipeFile : quoterFor(delimiter);
  const plan = columns.map((column) => ({ column, plain: isPlain(column.field) }));
  const cellsOf = (row: Values): string[] =>
    plan.map(({ column, plain }) => {
      const value = valueIn(row, column);
      if (!notation) return plain || value === '' ? value : escaped(value);
      const written = inNotation(column.field, value, notation);
      // A negative number is no formula, so it is only quoted.
      if (plain || (holdsNumbers(column.field) && isDecimal(value)))
        return written.includes(delimiter) ? `"${written}"` : written;
      return escaped(written);
    });
  const line = (cells: string[]): string => `${cells.join(delimiter)}\r\n`;

  return {
    start: () => Buffer.from(headerRows.map((headers) => line(headers.map(escaped))).join('')),
    add: (rows) => Buffer.from(rows.map((row) => line(cellsOf(row))).join('')),
    finish: () => new Uint8Array(),
  };
}
