import { SHEET_COLUMNS, Tally } from '../tally';
import { addRange, type Font, type Hidden, joinNestedRuns, type RuleNote, type Span, styleAt } from './marks';
import { attribute, editXml } from './xml';

// Counts the cells of an ODS against the limits, and finds what SheetJS leaves out: fonts, the styles that cells have
// from their columns, and what is hidden.

const STYLE = /<style:style(\s[^<>]*?)(?:\/>|>(.*?)<\/style:style>)/gs;
const ELEMENT =
  /<table:(table|table-column|table-row)(\s[^<>]*)?\/?>|<\/table:table-row>|<table:((?:covered-)?table-cell)(\s[^<>]*?)?(?:\/>|>(.*?)<\/table:\3>)/gs;
const CONDITIONAL_STYLE = /style:apply-style-name="([^"]*)"/g;
const PERCENT_STYLE =
  '<number:percentage-style style:name="percent"><number:number number:min-integer-digits="1"/><number:text>%</number:text></number:percentage-style>' +
  '<style:style style:name="percentCell" style:family="table-cell" style:data-style-name="percent"/>';

type Styles = Map<string | undefined, Font & { hidden?: boolean }>;

function stylesIn(xml: string): Styles {
  const styles: Styles = new Map();
  for (const [, tag = '', content = ''] of xml.matchAll(STYLE)) {
    const [line, position] = [
      attribute(content, 'text-line-through-(?:style|type)'),
      attribute(content, 'text-position'),
    ];
    styles.set(attribute(tag, 'name'), {
      ...styles.get(attribute(tag, 'parent-style-name')),
      ...(line && { struck: line !== 'none' }),
      ...(position && { raised: /^(super|[1-9])/.test(position) }),
      hidden: content.includes('table:display="false"'),
    });
  }
  return styles;
}

function mendCell(attributes: string, content: string, style: string | undefined, styles: Styles): string {
  const fontOf = (tag: string): Font | undefined => styles.get(attribute(tag, 'style-name'));
  const font = styles.get(style) ?? {};
  const spans = content.match(/<text:span[^<>]*>/g) ?? [];
  if (font.struck || spans.map(fontOf).some((span) => span?.struck || span?.raised)) {
    const rich = content
      .replace(/<office:annotation.*?<\/office:annotation>/gs, '')
      .replace(/<text:(s|tab)(\s[^<>]*)?\/>/g, ' ')
      .replace(/<\/text:p>\s*<text:p[^<>]*>|<text:line-break\/>/g, '&#10;');
    const extent = attributes.match(/\stable:number-[\w-]+="\d+"/g)?.join('') ?? '';
    return `<table:table-cell${extent} office:value-type="string"><text:p>${joinNestedRuns(rich, font, fontOf)}</text:p></table:table-cell>`;
  }
  const name = attributes.includes('office:value-type="percentage"') ? 'percentCell' : (style ?? '');
  return `<table:table-cell table:style-name="${name}"${attributes.replace(/\stable:style-name="[^"]*"/, '')}>${content}</table:table-cell>`;
}

export function mendOds(content: Buffer, sharedStyles?: Buffer): RuleNote & { mended: Buffer; hidden: Hidden[] } {
  const head = content.subarray(0, Math.max(0, content.indexOf('<office:body')));
  const styleXml = `${sharedStyles?.toString('latin1')}${head.toString('latin1')}`;
  const styles = stylesIn(styleXml);
  const strikesByRule = [...styleXml.matchAll(CONDITIONAL_STYLE)].some(([, name]) => styles.get(name)?.struck);
  const tally = new Tally();
  const hidden: Hidden[] = [];
  let columns: Span[] = [];
  let row = { from: 0, to: 0, hidden: false, column: 0, values: 0 };
  const repeats = (tag: string): number => Number(/-repeated="(\d+)"/.exec(tag)?.[1] ?? 1);

  function layOut(name: string | undefined, tag: string): void {
    const sheet = hidden.at(-1);
    const isHidden = /:visibility="(collapse|filter)"/.test(tag);
    if (name === 'table') {
      hidden.push({ sheet: styles.get(attribute(tag, 'style-name'))?.hidden, rows: new Set(), columns: new Set() });
      [columns, row.to] = [[], 0];
      tally.startSheet();
    } else if (name === 'table-column') {
      const from = columns.at(-1)?.to ?? 0;
      columns.push({ from, to: from + repeats(tag), style: attribute(tag, 'default-cell-style-name') });
      if (sheet && isHidden) addRange(sheet.columns, from, from + repeats(tag), SHEET_COLUMNS);
    } else if (name) row = { from: row.to, to: row.to + repeats(tag), hidden: isHidden, column: 0, values: 0 };
    else {
      tally.addWorkbookRow(row.values, row.to - row.from);
      if (sheet && row.hidden && row.values > 0) addRange(sheet.rows, row.from, row.to, row.to);
    }
  }

  const mended = editXml(content, '</table:table-row>', (xml) =>
    xml
      .replace('<office:body>', `${PERCENT_STYLE}$&`)
      .replace(ELEMENT, (element, name, tag = '', cell, attributes = '', text = '') => {
        if (!cell) layOut(name, tag);
        else row.column += repeats(attributes);
        if (cell !== 'table-cell' || (text === '' && !attributes.includes('value-type='))) return element;
        row.values += repeats(attributes);
        const style = attribute(attributes, 'style-name') ?? styleAt(columns, row.column - repeats(attributes));
        return mendCell(attributes, text, style, styles);
      }),
  );
  return { mended, hidden, strikesByRule };
}
