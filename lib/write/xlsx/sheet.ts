import { columnLetter } from '@/lib/read/column-names';
import { STYLE } from './styles';
import { PROLOG, RELATIONSHIP_NS, SPREADSHEET_NS, textElement } from './xml';

/** What Excel can open. */
export const EXCEL = { rows: 1_048_576, columns: 16_384, cellCharacters: 32_767 } as const;

const NARROWEST = 14;
const WIDEST = 60;
const PADDING = 3;

export const widthFor = (characters: number): number => Math.min(Math.max(characters + PADDING, NARROWEST), WIDEST);

/** An inline string, which is never taken for a formula, a number or a date. */
export const textCell = (address: string, text: string, style: number): string =>
  text === ''
    ? `<c r="${address}" s="${style}"/>`
    : `<c r="${address}" s="${style}" t="inlineStr"><is>${textElement(text)}</is></c>`;

export const rowElement = (number: number, cells: string): string => `<row r="${number}">${cells}</row>`;

function frozenPane(rows: number): string {
  if (rows === 0) return '';
  return `<pane ySplit="${rows}" topLeftCell="A${rows + 1}" activePane="bottomLeft" state="frozen"/>`;
}

/** A sheet up to the end of its header rows, which are bold and frozen. A column's style serves its empty cells. */
export function sheetStart(headerRows: string[][], columns: { width: number; style: number }[]): string {
  const widths = columns.map(
    ({ width, style }, i) => `<col min="${i + 1}" max="${i + 1}" width="${width}" style="${style}" customWidth="1"/>`,
  );
  const headers = headerRows.map((texts, row) =>
    rowElement(row + 1, texts.map((text, i) => textCell(`${columnLetter(i)}${row + 1}`, text, STYLE.header)).join('')),
  );
  return [
    `${PROLOG}<worksheet xmlns="${SPREADSHEET_NS}" xmlns:r="${RELATIONSHIP_NS}">`,
    `<sheetViews><sheetView workbookViewId="0">${frozenPane(headerRows.length)}</sheetView></sheetViews>`,
    widths.length > 0 ? `<cols>${widths.join('')}</cols>` : '',
    '<sheetData>',
    ...headers,
  ].join('');
}

/** `extras` are the elements that follow the cells, in the schema's order. */
export const sheetEnd = (extras = ''): string => `</sheetData>${extras}</worksheet>`;
