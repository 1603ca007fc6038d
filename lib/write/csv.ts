import type { Values } from '@/lib/standards/conditions';
import type { Field, FieldType } from '@/lib/standards/types';
import { holdsNumbers } from './columns';
import type { Delimiter, ExportWriter, Layout } from './types';

/** Text that a spreadsheet would run. Apostrophes before it count too, so that reading can always remove one. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** A valid value of these types has no delimiter, quote or formula in it. */
const PLAIN_TYPES: FieldType[] = ['yes_no', 'date', 'datetime', 'isin', 'lei', 'currency'];

const isPlain = (field: Field): boolean =>
  (holdsNumbers(field) && !field.takesWords) || (!field.separator && PLAIN_TYPES.includes(field.type));

function escaperFor(delimiter: Delimiter): (text: string) => string {
  const needsQuotes = new RegExp(`["\\r\\n${delimiter}]`);
  const needsCare = new RegExp(`${FORMULA.source}|${needsQuotes.source}`);
  return (text) => {
    if (!needsCare.test(text)) return text;
    const inert = FORMULA.test(text) ? `'${text}` : text;
    return needsQuotes.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
  };
}

/** RFC 4180, in UTF-8 without a byte order mark. */
export function createCsvWriter({ columns, headerRows, fixed }: Layout, delimiter: Delimiter): ExportWriter {
  const escaped = escaperFor(delimiter);
  const plan = columns.map((field) => ({ id: field.id, plain: isPlain(field), fixed: fixed[field.id] }));
  const cellsOf = (row: Values): string[] =>
    plan.map((column) => {
      const value = column.fixed ?? row[column.id];
      if (value === undefined) return '';
      return column.plain ? value : escaped(value);
    });
  const line = (cells: string[]): string => `${cells.join(delimiter)}\r\n`;

  return {
    start: () => Buffer.from(headerRows.map((headers) => line(headers.map(escaped))).join('')),
    add: (rows) => Buffer.from(rows.map((row) => line(cellsOf(row))).join('')),
    finish: () => new Uint8Array(),
  };
}
