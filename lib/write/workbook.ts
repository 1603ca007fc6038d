import { columnLetter } from '@/lib/read/column-names';
import { Archive } from './xlsx/archive';
import { blocksFor, type CellComment, commentParts, LEGACY_DRAWING } from './xlsx/comments';
import { frameParts, legalSheetNames, sheetPath } from './xlsx/package';
import { EXCEL, rowElement, sheetEnd, sheetStart, textCell, widthFor } from './xlsx/sheet';
import { STYLE } from './xlsx/styles';
import { escaped } from './xlsx/xml';

export interface WorkbookCell {
  text: string;
  comment?: string;
  tone?: 'error' | 'warning';
}

export interface WorkbookSheet {
  name: string;
  headerRows: string[][];
  rows: WorkbookCell[][];
  /** In characters. A column without one fits its first rows. */
  widths?: number[];
  /** The values of a column's dropdown, by the column's index. */
  lists?: Record<number, string[]>;
}

const ROWS_MEASURED = 50;
const LONGEST_INLINE_LIST = 255;
const CUT_NOTICE = '… [cut here: too long for Excel]';

const fitted = (text: string): string =>
  text.length > EXCEL.cellCharacters ? text.slice(0, EXCEL.cellCharacters - CUT_NOTICE.length) + CUT_NOTICE : text;

/** A list inside the validation is short and cannot quote its commas. Other lists go on a hidden sheet. */
const fitsInline = (list: string[]): boolean =>
  list.join(',').length <= LONGEST_INLINE_LIST && !list.some((value) => /[,"]/.test(value));

function listSheet(lists: string[][]): WorkbookSheet {
  const length = Math.max(...lists.map((list) => list.length));
  const rows = Array.from({ length }, (_, row) => lists.map((list) => ({ text: list[row] ?? '' })));
  return { name: 'Lists', headerRows: [], rows };
}

/** They only warn, as a cell may hold several values or a number beside the codes. */
function dropdowns({ lists = {}, headerRows }: WorkbookSheet, sourceOf: (list: string[]) => string): string {
  const items = Object.entries(lists)
    .filter(([, list]) => list.length > 0)
    .map(([column, list]) => {
      const letter = columnLetter(Number(column));
      return (
        '<dataValidation type="list" errorStyle="warning" allowBlank="1" showErrorMessage="1" ' +
        `sqref="${letter}${headerRows.length + 1}:${letter}${EXCEL.rows}">` +
        `<formula1>${escaped(sourceOf(list))}</formula1></dataValidation>`
      );
    });
  return items.length > 0 ? `<dataValidations count="${items.length}">${items.join('')}</dataValidations>` : '';
}

function columnsOf({ headerRows, rows, widths }: WorkbookSheet): { width: number; style: number }[] {
  const measured = [...headerRows, ...rows.slice(0, ROWS_MEASURED).map((cells) => cells.map(({ text }) => text))];
  const length = Math.max(0, ...measured.map((texts) => texts.length));
  return Array.from({ length }, (_, column) => ({
    width: widths?.[column] ?? widthFor(Math.max(...measured.map((texts) => texts[column]?.length ?? 0))),
    style: STYLE.text,
  }));
}

function commentsOf({ headerRows, rows }: WorkbookSheet): CellComment[] {
  return rows.flatMap((cells, index) =>
    cells.flatMap(({ comment }, column) =>
      comment ? { row: headerRows.length + index, column, text: fitted(comment) } : [],
    ),
  );
}

function rowOf(cells: WorkbookCell[], number: number): string {
  const written = cells.map(({ text, tone, comment }, column) =>
    text || tone || comment ? textCell(columnLetter(column) + number, fitted(text), STYLE[tone ?? 'text']) : '',
  );
  return rowElement(number, written.join(''));
}

function addSheet(archive: Archive, index: number, sheet: WorkbookSheet, extras: string): void {
  const part = archive.open(sheetPath(index));
  const headerRows = sheet.headerRows.map((texts) => texts.map(fitted));
  part.write(sheetStart(headerRows, columnsOf(sheet)));
  for (const [row, cells] of sheet.rows.entries()) part.write(rowOf(cells, headerRows.length + row + 1));
  part.close(sheetEnd(extras));
}

/** A workbook for people to read and fill in. Every cell is text, so that Excel changes nothing typed into it. */
export function writeWorkbook(visible: WorkbookSheet[]): Uint8Array {
  const longLists = visible.flatMap(({ lists = {} }) => Object.values(lists)).filter((list) => !fitsInline(list));
  const sheets = longLists.length > 0 ? [...visible, listSheet(longLists)] : visible;
  const names = legalSheetNames(sheets.map(({ name }) => name));
  const entries = sheets.map((sheet, index) => {
    const comments = commentsOf(sheet);
    return {
      sheet,
      comments,
      name: names[index] ?? '',
      hidden: index >= visible.length,
      hasComments: comments.length > 0,
    };
  });
  const sourceOf = (list: string[]): string => {
    if (fitsInline(list)) return `"${list.join(',')}"`;
    const letter = columnLetter(longLists.indexOf(list));
    return `'${names.at(-1)}'!$${letter}$1:$${letter}$${list.length}`;
  };

  const archive = new Archive();
  archive.add(frameParts(entries));
  let freeBlock = 1;
  for (const [index, { sheet, comments, hasComments }] of entries.entries()) {
    addSheet(archive, index, sheet, dropdowns(sheet, sourceOf) + (hasComments ? LEGACY_DRAWING : ''));
    if (hasComments) archive.add(commentParts(index, comments, freeBlock));
    freeBlock += blocksFor(comments);
  }
  return archive.end();
}
