import { damaged } from '../refusal';
import { Tally } from '../tally';
import { ERROR_MARK, joinRuns, NO_RESULT, type Run } from './marks';
import { attribute, tags, XML_NUMBER } from './xml';

// Counts the cells of a SpreadsheetML file against the limits, and rewrites what SheetJS would misread.

const STYLE = tags('<Style(\\s[^<>]*?)(?:/>|>(.*?)</Style>)');
const COLUMN_OR_CELL = tags(
  '<Table[\\s>]|<Column(\\s[^<>]*)?>|<Row(\\s[^<>]*)?>|<Cell(\\s[^<>]*?)?(?:/>|>(.*?)</Cell>)',
);
const DATA = tags('^\\s*<Data(\\s[^<>]*)?(?<!/)>(.*?)</Data>', 's');
const COMMENT = tags('<Comment[\\s>].*</Comment>');
const IS_NUMBER = new RegExp(`^${XML_NUMBER}$`);

/** The number format of each style. SheetJS lets a parent's format override the style's own. */
function formatsIn(xml: string): Map<string | undefined, string> {
  const formats = new Map<string | undefined, string>();
  for (const [, tag = '', content = ''] of xml.matchAll(STYLE))
    formats.set(
      attribute(tag, 'ID'),
      attribute(content, 'Format') ?? formats.get(attribute(tag, 'Parent')) ?? 'General',
    );
  return formats;
}

function plainText(rich: string): string {
  const runs: Run[] = [];
  const open = new Set<string>();
  for (const [piece, closes, name] of rich.matchAll(/<!\[CDATA\[.*?\]\]>|<(\/?)(?:\w+:)?(\w+)[^<>]*>|[^<]+/gs)) {
    const text = piece.replace(/^<!\[CDATA\[(.*)\]\]>$/s, (_, raw) =>
      raw.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
    );
    if (name) open[closes ? 'delete' : 'add'](name);
    else runs.push({ text, struck: open.has('S'), raised: open.has('Sup') });
  }
  return joinRuns(runs);
}

function typedValue(attributes: string, content: string): [type: string, text: string] {
  const [, tag = '', rich = ''] = DATA.exec(content.replace(COMMENT, '')) ?? [];
  const [type = 'String', text] = [attribute(tag, 'Type'), (rich.includes('<') ? plainText(rich) : rich).trim()];
  if (text === '') return ['String', attribute(attributes, 'Formula') && !(tag && type === 'String') ? NO_RESULT : ''];
  if (type === 'Error') return ['String', ERROR_MARK + text];
  if (type === 'DateTime' && /^\d{4}-\d\d-\d\d/.test(text))
    return [type, text.replace(/(T[\d:.]+)(Z|[-+][\d:]+)$/, '$1')];
  return [type === 'Boolean' || (type === 'Number' && IS_NUMBER.test(text)) ? type : 'String', text];
}

/** Each cell is written out in full, with the style of its row or column if it has none. */
export function mendSpreadsheetMl(xml: string): string {
  if (!tags('</Workbook\\s*>').test(xml)) throw damaged('its end is missing');
  const formats = formatsIn(xml);
  const tally = new Tally();
  let columns: { from: number; to: number; style?: string }[] = [];
  let [rowStyle, place]: [string | undefined, number] = [undefined, 0];
  const count = (tag: string, name: string): number => Number(attribute(tag, name)) || 0;

  const mendCell = (attributes: string, content: string): string => {
    const at = count(attributes, 'Index') || place + 1;
    place = at + count(attributes, 'MergeAcross');
    const [type, text] = typedValue(attributes, content);
    tally.addWorkbookCells(Number(text !== ''));
    const style =
      attribute(attributes, 'StyleID') ?? rowStyle ?? columns.find(({ from, to }) => from <= at && at <= to)?.style;
    const kept = attributes.match(/\s(?:\w+:)?(?:Index|Merge\w+|HRef)\s*=\s*(["']).*?\1/g)?.join('') ?? '';
    return `<Cell ss:StyleID="${style ?? 'Default'}"${kept}><Data ss:Type="${type}">${text}</Data></Cell>`;
  };
  const mended = xml
    .slice(xml.search(tags('<Workbook[\\s>]')))
    .replace(COLUMN_OR_CELL, (tag, column = '', row = '', cell = '', content = '') => {
      const name = /\w+(?=[\s/>])/.exec(tag)?.[0];
      if (name === 'Cell') return mendCell(cell, content);
      if (name === 'Table') columns = [];
      else if (name === 'Row') [rowStyle, place] = [attribute(row, 'StyleID'), 0];
      else {
        const from = count(column, 'Index') || (columns.at(-1)?.to ?? 0) + 1;
        columns.push({ from, to: from + count(column, 'Span'), style: attribute(column, 'StyleID') });
        return '';
      }
      return tag;
    });
  const plainStyle = (_: string, tag: string): string =>
    `<Style ss:ID="${attribute(tag, 'ID')}"><NumberFormat ss:Format="${formats.get(attribute(tag, 'ID'))}"/></Style>`;
  return `<?xml version="1.0"?>${mended.replace(STYLE, plainStyle)}`;
}
