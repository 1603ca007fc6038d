import { finding } from '@/lib/check/rules';
import type { ImportPlan } from '@/lib/map/plan';
import { cut } from '@/lib/read/cut';
import { garbledWord } from '@/lib/read/garbled';
import { type Cell, cellText, isUnread, type SourceRow } from '@/lib/read/source';
import type { Finding } from '@/lib/record/finding';
import type { FieldName } from '@/lib/standards/types';

// What reading a file found out about single cells.

const BEYOND_ASCII = /[^\0-\x7F]/;

export const quoted = (text: string): string => `"${cut(text, 60)}"`;

/** Why an error cell was read as blank. */
export function whyBlank(field: FieldName, cell: Cell, place: string): Finding {
  if (!isUnread(cell))
    return finding(
      'cell.error',
      field,
      `The cell in ${place} holds the spreadsheet error ${cellText(cell)}, and was read as blank.`,
    );
  return cell.unread === 'struck'
    ? finding('cell.struck', field, `${quoted(cell.was)} in ${place} is struck out, and was not saved.`)
    : finding(
        'cell.cut',
        field,
        `The file seems to break off in ${quoted(cell.was)} in ${place}, which was not saved.`,
      );
}

export const isinFromFileName = (field: FieldName, isin: string): Finding =>
  finding('document.isin_from_name', field, `The document's text has no ISIN. ${isin} is the one in the file's name.`);

/** What is doubtful about a value that was read: its place at the end of a row, or its letters. */
export function doubtAbout(
  { encoding, document }: ImportPlan,
  field: FieldName,
  { cells, doubt }: SourceRow,
  column: number,
  place: () => string,
): Finding | undefined {
  const text = cells[column];
  if (typeof text !== 'string' || document) return undefined;
  if (encoding && BEYOND_ASCII.test(text)) {
    const word = quoted(text.split(' ').find((each) => BEYOND_ASCII.test(each)) ?? text);
    const rule = encoding.origin === 'guessed' ? 'text.encoding' : 'text.encoding_set';
    return finding(rule, field, `The file is not Unicode. It was read as ${encoding.name}, which gives ${word}.`);
  }
  const garbled = garbledWord(text);
  if (garbled)
    return finding('text.garbled', field, `${quoted(garbled)} in ${place()} seems garbled by an earlier program.`);
  if (doubt?.column === column)
    return finding('cell.doubtful', field, `Check ${quoted(text)} in ${place()}: ${doubt.reason}.`);
}
