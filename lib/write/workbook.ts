import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { DataValidation, Style, Worksheet } from 'exceljs';
import { EXCEL, literal, widthFor } from './excel';

export interface WorkbookCell {
  text: string;
  comment?: string;
  tone?: 'error' | 'warning' | 'info';
  /** An empty cell in which a spreadsheet shows a typed number as a percentage. */
  isPercent?: boolean;
}

export interface WorkbookSheet {
  name: string;
  headerRows: string[][];
  rows: WorkbookCell[][];
  /** The values of a column's dropdown, by the column's index. */
  lists?: Record<number, string[]>;
}

/** exceljs has this property, which takes a whole range, but leaves it out of its types. */
type WithValidations = Worksheet & { dataValidations: { add(range: string, validation: DataValidation): void } };

const ROWS_MEASURED = 50;
const LONGEST_INLINE_LIST = 255;
const LONGEST_NAME = 31;
const CUT_NOTICE = '… [cut here: too long for Excel]';

const TEXT: Partial<Style> = { numFmt: '@' };
const filled = (argb: string): Partial<Style> => ({
  ...TEXT,
  fill: { type: 'pattern', pattern: 'solid', fgColor: { argb } },
});
const HEADER: Partial<Style> = { ...filled('FFE9ECEF'), font: { name: 'Calibri', size: 11, bold: true } };
const TONES = { error: filled('FFFFC9C9'), warning: filled('FFFFEC99'), info: filled('FFD0EBFF') };
const PERCENT = { numFmt: '0.00####%' };

function styleOf({ tone, isPercent }: WorkbookCell): Partial<Style> {
  const style = tone ? TONES[tone] : TEXT;
  return isPercent ? { ...style, ...PERCENT } : style;
}

/** exceljs drops control characters, but writes the two non-characters, which XML forbids. */
function cellText(text: string): string {
  const cut = text.length > EXCEL.cellCharacters;
  const fitted = cut ? text.slice(0, EXCEL.cellCharacters - CUT_NOTICE.length) + CUT_NOTICE : text;
  return literal(fitted).replace(/[\uFFFE\uFFFF]/g, '\uFFFD');
}

/** The nearest name that Excel accepts: short, without its reserved characters, and unique in any letter case. */
function legalName(wanted: string, taken: Set<string>): string {
  const stem = wanted.replace(/[\\/?*[\]:'\p{Cc}\uFFFE\uFFFF]/gu, ' ').trim() || 'Sheet';
  let name = stem.slice(0, LONGEST_NAME);
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) {
    name = `${stem.slice(0, LONGEST_NAME - ` (${copy})`.length)} (${copy})`;
  }
  taken.add(name.toLowerCase());
  return name;
}

/** A list inside the validation is short and cannot quote its commas. Other lists go on a hidden sheet. */
const fitsInline = (list: string[]): boolean =>
  list.join(',').length <= LONGEST_INLINE_LIST && !list.some((value) => /[,"]/.test(value));

function fill(target: Worksheet, { headerRows, rows }: WorkbookSheet): void {
  const headers = headerRows.map((texts) => texts.map((text): WorkbookCell => ({ text })));
  const measured = [...headers, ...rows.slice(0, ROWS_MEASURED)];
  target.columns = Array.from({ length: Math.max(0, ...measured.map(({ length }) => length)) }, (_, column) => ({
    width: widthFor(Math.max(...measured.map((cells) => cells[column]?.text.length ?? 0))),
    style: TEXT,
  }));
  for (const [index, cells] of [...headers, ...rows].entries()) {
    const row = target.getRow(index + 1);
    for (const [column, given] of cells.entries()) {
      const { text, tone, comment, isPercent } = given;
      if (!text && !tone && !comment && !isPercent && index >= headers.length) continue;
      const cell = row.getCell(column + 1);
      // exceljs skips a row whose cells are all null.
      cell.value = text || column === 0 ? cellText(text) : null;
      cell.style = index < headers.length ? HEADER : styleOf(given);
      if (comment) cell.note = cellText(comment);
    }
    row.commit();
  }
}

/** A workbook for people to read and fill in. Its cells are text or percentages, so that Excel changes nothing typed into it. */
export async function writeWorkbook(sheets: WorkbookSheet[]): Promise<Uint8Array> {
  const { default: ExcelJS } = await import('exceljs');
  const stream = new PassThrough();
  const book = new ExcelJS.stream.xlsx.WorkbookWriter({ stream, useStyles: true, useSharedStrings: true });
  const longLists = sheets.flatMap(({ lists = {} }) => Object.values(lists)).filter((list) => !fitsInline(list));
  const taken = new Set(['history', 'lists']);

  for (const sheet of sheets) {
    const frozen = sheet.headerRows.length;
    const views = frozen > 0 ? [{ state: 'frozen' as const, ySplit: frozen }] : [];
    const target = book.addWorksheet(legalName(sheet.name, taken), { views }) as WithValidations;
    fill(target, sheet);
    for (const [column, list] of Object.entries(sheet.lists ?? {})) {
      const { letter } = target.getColumn(Number(column) + 1);
      const row = longLists.indexOf(list) + 1;
      const source = row ? `Lists!$A$${row}:$${target.getColumn(list.length).letter}$${row}` : `"${list.join(',')}"`;
      // A dropdown only warns, as a cell may hold several values or a number beside the codes.
      target.dataValidations.add(`${letter}${frozen + 1}:${letter}${EXCEL.rows}`, {
        type: 'list',
        errorStyle: 'warning',
        allowBlank: true,
        showErrorMessage: true,
        formulae: [source],
      });
    }
    target.commit();
  }
  if (longLists.length > 0) {
    const hidden = book.addWorksheet('Lists', { state: 'hidden' });
    for (const list of longLists) hidden.addRow(list);
  }
  const [bytes] = await Promise.all([buffer(stream), book.commit()]);
  return bytes;
}
