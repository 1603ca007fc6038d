import { Parser } from 'htmlparser2';
import { damaged, notASpreadsheet } from '../refusal';
import type { Sheet } from '../table/grid';
import { Tally } from '../tally';
import { isFootnoteMark, tidyText } from '../tidy';
import { countIn, SheetBuilder } from './sheet-builder';

const UNREAD = new Set(['script', 'style', 'title', 'xml', 'comment', 'del', 's', 'strike']);
const CELLS = new Set(['td', 'th']);
const ROW_BOUNDS = new Set(['tr', 'thead', 'tbody', 'tfoot']);
const BREAKS = new Set(['br', 'p', 'div', 'li']);

const UNOPENED_ROW = /<\/tr>(?=\s*<t[dh][\s>])/gi;
const INVISIBLE = /display\s*:\s*none/i;
const RAISED = /<sup\b[^<>]*>(?:<[^<>]*>)?([^<>]*)(?:<\/\w+>)?<\/sup>/gi;

const withoutRaisedMarks = (markup: string): string =>
  markup.replace(RAISED, (raised, text: string) => (isFootnoteMark(text) ? '' : raised));

interface OpenTable {
  sheet: SheetBuilder;
  inRow?: boolean;
  cell?: { text: string; across: number; down: number };
}

/** Pages often keep a table's header in a table of its own, so tables that follow each other make one sheet. */
function collectTables(html: string): SheetBuilder[] {
  const tally = new Tally();
  const sheets: SheetBuilder[] = [];
  const open: OpenTable[] = [];
  /** For each open element, whether its text is left out. */
  const unread: boolean[] = [];
  const write = (text: string): void => {
    const cell = open.at(-1)?.cell;
    if (cell && !unread.at(-1)) cell.text += text;
  };
  const openTable = (): void => {
    const sheet = sheets[open.length] ?? new SheetBuilder(tally);
    sheets[open.length] = sheet;
    open.push({ sheet });
  };
  new Parser({
    onopentag(name, { colspan, rowspan, style = '' }): void {
      const table = open.at(-1);
      // Hidden rows and columns are read, as in a workbook. What hides inside a cell is a sort key or a tooltip.
      const hides = table?.cell !== undefined && INVISIBLE.test(style);
      unread.push(!CELLS.has(name) && (unread.at(-1) || UNREAD.has(name) || hides));
      if (BREAKS.has(name)) write('\n');
      else if (name === 'table') openTable();
      else if (table && CELLS.has(name)) {
        if (!table.inRow) table.sheet.startRow();
        table.inRow = true;
        table.cell = { text: '', across: countIn(colspan) ?? 1, down: countIn(rowspan) ?? 1 };
      } else if (table && ROW_BOUNDS.has(name)) {
        table.inRow = name === 'tr';
        if (table.inRow) table.sheet.startRow();
      }
    },
    ontext: (text) => write(text.replace(/[ \t\r\n]+/g, ' ')),
    onclosetag(name): void {
      const table = open.at(-1);
      unread.pop();
      if (name === 'table') open.pop()?.sheet.endTable();
      else if (table && ROW_BOUNDS.has(name)) table.inRow = false;
      else if (table?.cell && CELLS.has(name)) {
        const { text, across, down } = table.cell;
        table.sheet.addCell(tidyText(text.replace(/ {2,}/g, ' ').replace(/ ?\n[ \n]*/g, '\n')), across, down);
        table.cell = undefined;
      }
    },
  }).end(withoutRaisedMarks(html).replace(UNOPENED_ROW, '$&<tr>'));
  return sheets;
}

/** The tables of a web page, as many sites offer them under the name .xls. Every cell stays text. */
export function readHtml(html: string): Sheet[] {
  const sheets = collectTables(html);
  if (sheets.length === 0) throw notASpreadsheet('a web page without a table');
  if (!/<\/(table|body|html)\s*>/i.test(html.slice(Math.max(html.lastIndexOf('<td'), html.lastIndexOf('<TD'), 0))))
    throw damaged('its table breaks off');
  const grids = sheets.map((sheet) => sheet.finish()).filter((grid) => grid.length > 0);
  return grids.map((grid, index) => ({ name: `Sheet${index + 1}`, hidden: false, grid }));
}
