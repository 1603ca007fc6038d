import { damaged } from '../refusal';
import { SHEET_COLUMNS, Tally } from '../tally';
import {
  addRange,
  ERROR_MARK,
  type Font,
  type Hidden,
  joinNestedRuns,
  NO_RESULT,
  type RuleNote,
  type Span,
  STRUCK_MARK,
  styleAt,
} from './marks';
import { attribute, tags, XML_NUMBER } from './xml';

// Counts the cells of a SpreadsheetML file against the limits, and rewrites what SheetJS would misread.

const STYLE = tags('<Style(\\s[^<>]*?)(?:/>|>(.*?)</Style>)');
const STRIKING_RULE = tags('<Format\\s[^<>]*text-line-through:\\s*single', '');
const COLUMN_OR_CELL = tags('<Worksheet[\\s>]|<(?:Column|Row)(?:\\s[^<>]*|/)?>|<Cell(\\s[^<>]*?)?(?:/>|>(.*?)</Cell>)');
const DATA = tags('^\\s*<Data(\\s[^<>]*)?(?<!/)>(.*?)</Data>', 's');
const COMMENT = tags('<Comment[\\s>].*</Comment>');
const IS_NUMBER = new RegExp(`^${XML_NUMBER}$`);

type Styles = Map<string | undefined, Font & { format?: string }>;

/** SheetJS lets a parent's format override the style's own. */
function stylesIn(xml: string): Styles {
  const styles: Styles = new Map();
  for (const [, tag = '', content = ''] of xml.matchAll(STYLE)) {
    const parent = styles.get(attribute(tag, 'Parent'));
    const struck = /<(\w+:)?Font[\s/]/.test(content) ? attribute(content, 'StrikeThrough') === '1' : parent?.struck;
    styles.set(attribute(tag, 'ID'), { format: attribute(content, 'Format') ?? parent?.format, struck });
  }
  return styles;
}

const fontOf = (tag: string): Font | undefined =>
  ({ S: { struck: true }, Sup: { raised: true } })[/^<(?:\w+:)?(\w+)/.exec(tag)?.[1] ?? ''];

function typedValue(attributes: string, content: string, struck = false): [type: string, text: string] {
  const [, tag = '', rich = ''] = DATA.exec(content.replace(COMMENT, '')) ?? [];
  // A rich text spells out its fonts, that of the cell included.
  const hasOwnFonts = /<(\w+:)?S>/.test(rich);
  const text = (
    struck || rich.includes('<') ? joinNestedRuns(rich, { struck: struck && !hasOwnFonts }, fontOf) : rich
  ).trim();
  const type = text[0] === STRUCK_MARK ? 'String' : (attribute(tag, 'Type') ?? 'String');
  if (text === '') return ['String', attribute(attributes, 'Formula') && !(tag && type === 'String') ? NO_RESULT : ''];
  if (type === 'Error') return ['String', ERROR_MARK + text];
  if (type === 'DateTime' && /^\d{4}-\d\d-\d\d/.test(text))
    return [type, text.replace(/(T[\d:.]+)(Z|[-+][\d:]+)$/, '$1')];
  return [type === 'Boolean' || (type === 'Number' && IS_NUMBER.test(text)) ? type : 'String', text];
}

/** Each cell is written out in full, with the style of its row or column if it has none. */
export function mendSpreadsheetMl(xml: string): RuleNote & { mended: string; hidden: Hidden[] } {
  if (!tags('</Workbook\\s*>').test(xml)) throw damaged('its end is missing');
  const styles = stylesIn(xml);
  const tally = new Tally();
  const hidden: Hidden[] = [];
  let columns: Span[] = [];
  let row: Span = { from: 0, to: 0 };
  let nextColumn = 0;
  const count = (tag: string, name: string): number => Number(attribute(tag, name)) || 0;
  const spanOf = (tag: string, next: number, more: string): Span => {
    const from = (count(tag, 'Index') || next + 1) - 1;
    return { from, to: from + 1 + count(tag, more), style: attribute(tag, 'StyleID') };
  };

  const mendCell = (attributes: string, content: string): string => {
    const span = spanOf(attributes, nextColumn, 'MergeAcross');
    nextColumn = span.to;
    const style = span.style ?? row.style ?? styleAt(columns, span.from) ?? 'Default';
    const [type, text] = typedValue(attributes, content, styles.get(style)?.struck);
    tally.addWorkbookCells(Number(text !== ''));
    const kept = attributes.match(/\s(?:\w+:)?(?:Index|Merge\w+|HRef)\s*=\s*(["']).*?\1/g)?.join('') ?? '';
    return `<Cell ss:StyleID="${style}"${kept}><Data ss:Type="${type}">${text}</Data></Cell>`;
  };
  const mend = (tag: string, cell = '', content = ''): string => {
    const name = /\w+(?=[\s/>])/.exec(tag)?.[0];
    if (name === 'Cell') return mendCell(cell, content);
    const sheet = attribute(tag, 'Hidden') === '1' ? hidden.at(-1) : undefined;
    if (name === 'Worksheet') {
      hidden.push({ rows: new Set(), columns: new Set() });
      [columns, row] = [[], { from: 0, to: 0 }];
    } else if (name === 'Row') {
      [row, nextColumn] = [spanOf(tag, row.to, 'Span'), 0];
      sheet?.rows.add(row.from);
      return `<Row ss:Index="${row.from + 1}">${tag.endsWith('/>') ? '</Row>' : ''}`;
    } else {
      const span = spanOf(tag, columns.at(-1)?.to ?? 0, 'Span');
      columns.push(span);
      if (sheet) addRange(sheet.columns, span.from, span.to, SHEET_COLUMNS);
    }
    return tag;
  };
  const plainStyle = (_: string, tag: string): string => {
    const id = attribute(tag, 'ID');
    return `<Style ss:ID="${id}"><NumberFormat ss:Format="${styles.get(id)?.format ?? 'General'}"/></Style>`;
  };
  const body = xml.slice(xml.search(tags('<Workbook[\\s>]')));
  return {
    mended: `<?xml version="1.0"?>${body.replace(COLUMN_OR_CELL, mend).replace(STYLE, plainStyle)}`,
    hidden,
    strikesByRule: STRIKING_RULE.test(body),
  };
}
