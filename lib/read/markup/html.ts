import { Parser } from 'htmlparser2';
import { damaged, notASpreadsheet } from '../refusal';
import { struckOut } from '../source';
import type { Sheet } from '../table/grid';
import { Tally } from '../tally';
import { isFootnoteMark, tidyText } from '../tidy';
import { type CellLayout, countIn, SheetBuilder } from './sheet-builder';

const UNREAD = new Set(['script', 'style', 'title', 'xml', 'comment']);
const STRUCK = new Set(['del', 's', 'strike']);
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
  /** How many columns its `col` tags have described. */
  described: number;
  cell?: CellLayout & { kept: string; struck: string };
}

/** The declarations of the page's classes, as Excel and most reporting tools write them. */
function classesIn(html: string): Map<string, string> {
  const classes = new Map<string, string>();
  const sheets =
    html
      .match(/<style[^<>]*>[\s\S]*?<\/style>/gi)
      ?.join('')
      .replace(/@media[^{]*\{[\s\S]*?\}\s*\}/g, '') ?? '';
  for (const rule of sheets.split('}')) {
    const [selectors = '', declarations = ''] = rule.split('{');
    for (const [, name = ''] of selectors.matchAll(/\.([\w-]+)(?:\s+td)?\s*(?:,|$)/g))
      classes.set(name, `${classes.get(name) ?? ''};${declarations}`);
  }
  return classes;
}

/** Pages often keep a table's header in a table of its own, so tables that follow each other make one sheet. */
function collectTables(html: string): SheetBuilder[] {
  const tally = new Tally();
  const classes = classesIn(html);
  const sheets: SheetBuilder[] = [];
  const open: OpenTable[] = [];
  /** For each open element, what becomes of its text. */
  const looks: { unread?: boolean; struck?: boolean }[] = [];
  const write = (text: string): void => {
    const [cell, look] = [open.at(-1)?.cell, looks.at(-1)];
    if (cell && !look?.unread) cell[look?.struck ? 'struck' : 'kept'] += text;
  };
  const openTable = (): void => {
    const sheet = sheets[open.length] ?? new SheetBuilder(tally);
    sheets[open.length] = sheet;
    open.push({ sheet, described: 0 });
  };
  new Parser({
    onopentag(name, attributes): void {
      const { colspan, rowspan, span, href, class: names = '' } = attributes;
      const style = [...names.split(/\s+/).map((each) => classes.get(each)), attributes.style].join(';');
      const [table, outer] = [open.at(-1), looks.at(-1)];
      const hidden = INVISIBLE.test(style) || 'hidden' in attributes;
      // Hidden rows and columns are read, as in a workbook. What hides inside a cell is a sort key or a tooltip.
      const unread = !CELLS.has(name) && (outer?.unread || UNREAD.has(name) || (hidden && table?.cell !== undefined));
      // Excel gives a cell the font of its first run, and each later run a font class that spells out its own.
      const inherits = outer?.struck && !(name === 'font' && /^font\d+$/.test(names));
      looks.push({ unread, struck: inherits || STRUCK.has(name) || /line-through(?!\s*:\s*none)/i.test(style) });
      if (BREAKS.has(name)) write('\n');
      else if (name === 'table') openTable();
      else if (name === 'a' && table?.cell) table.cell.link ??= href;
      else if (name === 'col' && table) {
        const from = table.described;
        table.described += countIn(span) ?? 1;
        if (hidden) table.sheet.hideColumns(from, table.described);
      } else if (table && CELLS.has(name)) {
        if (!table.inRow) table.sheet.startRow();
        table.inRow = true;
        table.cell = { kept: '', struck: '', across: countIn(colspan) ?? 1, down: countIn(rowspan) ?? 1, hidden };
      } else if (table && ROW_BOUNDS.has(name)) {
        table.inRow = name === 'tr';
        if (table.inRow) table.sheet.startRow(hidden);
      }
    },
    ontext: (text) => write(text.replace(/[ \t\r\n]+/g, ' ')),
    onclosetag(name): void {
      const table = open.at(-1);
      looks.pop();
      if (name === 'table') open.pop()?.sheet.endTable();
      else if (table && ROW_BOUNDS.has(name)) table.inRow = false;
      else if (table?.cell && CELLS.has(name)) {
        const [kept, struck] = [table.cell.kept, table.cell.struck].map((text) =>
          tidyText(text.replace(/ {2,}/g, ' ').replace(/ ?\n[ \n]*/g, '\n')),
        );
        table.sheet.addCell(kept || (struck ? struckOut(struck) : ''), table.cell);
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
