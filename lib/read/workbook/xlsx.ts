import { isUtf8 } from 'node:buffer';
import { damaged } from '../refusal';
import { Tally } from '../tally';
import { decode } from '../text/encoding';
import { ERROR_MARK, type Font, joinRuns, LINK_MARK, markedFormat, NO_RESULT, OWN_FONT_MARK } from './marks';
import { attribute, editXml, tags, XML_NUMBER } from './xml';
import type { Parts } from './zip';

// Counts the cells of an XLSX against the limits, and rewrites those that SheetJS would misread. ECMA-376 part 1.

const VALUE_OR_ROW_END = /<\/(?<!<v><\/)(?:\w+:)?(?:v|is|row)>/g;
/** A cell that is more than a stored number or text. */
const ODD_CELL = tags(`<c(\\s[^<>]*)?(?<!/)>(?!<(?:v>${XML_NUMBER}</|is>))(.*?)</c>`);
const BARE_CELL = tags('(<c)>');
/** Finds every odd or bare cell, and some others, in a quarter of the time. */
const UNUSUAL_CELL = /c>(?<!"><v>-?\d+(?:\.\d+)?<\/v><\/c>)/;
const VALUE = tags('<v(?:\\s[^<>]*?)?(?:/>|>(.*?)</v>)', 's');
const FORMULA = tags('<f[\\s/>]', '');
const OTHER_RESULT = tags('(?:</f>|<f\\s[^<>]*/>)\\s*<v>(?!0?<)', '');
const IS_NUMBER = new RegExp(`^${XML_NUMBER}$`);
const LINKED_RANGE = tags('(<hyperlink\\s[^<>]*?ref="\\w+):\\w+');

const LINK_FORMULA = /HYPERLINK\((?:"|&quot;)(https?:.*?)(?:"|&quot;)\s*[,)]/;

const FONT = tags('<font\\s*/>|<font[\\s>].*?</font>');
const CELL_STYLE = tags('(<xf)\\s[^<>]*>');
const RICH_TEXT = tags('(?:<r>.*?</r>\\s*)+');
const RUN = tags('<r>.*?</r>');
const RUN_TEXT = tags('<t(?:\\s[^<>]*)?(?<!/)>(.*?)</t>', 's');
export const STRIKE = tags('<strike(?!\\s+val=.(?:0|false))', '');

const fontIn = (xml: string): Font => ({ struck: STRIKE.test(xml), raised: /val=.superscript/.test(xml) });

/** A run without properties has the cell's font, which matters only if the workbook has a struck-out one. */
function mendTexts(xml: string, hasStruckFont: boolean): string {
  const joined = (rich: string): string => {
    const runs = (rich.match(RUN) ?? []).map((run) => ({ ...fontIn(run), text: RUN_TEXT.exec(run)?.[1] ?? '' }));
    const inherits = !rich.slice(0, rich.search(RUN_TEXT)).includes('rPr');
    const first = runs[0]?.text ?? '';
    const text = joinRuns(runs);
    if (!inherits) return `<t>${OWN_FONT_MARK}${text}</t>`;
    return `<t>${text.slice(0, first.length)}${OWN_FONT_MARK}${text.slice(first.length)}</t>`;
  };
  return hasStruckFont || /strike|superscript/.test(xml) ? xml.replace(RICH_TEXT, joined) : xml;
}

function mendCell(cell: string, attributes: string, content: string, zeroIsNoResult: boolean): string {
  const type = attribute(attributes, 't') ?? 'n';
  const stored = VALUE.exec(content);
  const value = stored?.[1]?.trim() ?? '';
  const asText = (text: string): string =>
    `<c${attributes.replace(/\st=["']\w*["']/, '')} t="inlineStr"><is><t>${text}</t></is></c>`;
  // SheetJS undoes the escapes of a formula's text twice.
  const link = LINK_FORMULA.exec(content)?.[1];
  if (stored && (type === 'str' || type === 'inlineStr')) return asText(link ? value + LINK_MARK + link : value);
  if (FORMULA.test(content) && (!value || (zeroIsNoResult && value === '0'))) return asText(NO_RESULT);
  if (!value) return cell;
  if (type === 'e') return asText(ERROR_MARK + value);
  // A date stays on the day that it names, whatever its zone.
  if (type === 'd') return cell.replace(/(T[\d:.]+)(Z|[-+][\d:]+)/, '$1');
  return type === 'n' && !IS_NUMBER.test(value) ? asText(value) : cell;
}

const mendCells = (xml: string, zeroIsNoResult: boolean): string =>
  xml
    .replace(ODD_CELL, (cell, attributes = '', content) => mendCell(cell, attributes, content, zeroIsNoResult))
    .replace(BARE_CELL, '$1 t="n">'); // SheetJS skips these at the start of a row, which shifts the others.

/** Counts values: neither the dimension that a sheet declares, nor cells that only have a format. */
function count(xml: string, tally: Tally): void {
  let values = 0;
  for (VALUE_OR_ROW_END.lastIndex = 0; VALUE_OR_ROW_END.test(xml); ) {
    if (xml[VALUE_OR_ROW_END.lastIndex - 'w>'.length] !== 'w') values++;
    else {
      tally.addWorkbookRow(values);
      values = 0;
    }
  }
}

function mendSheet(sheet: Buffer, tally: Tally, recalculates: boolean, hasStruckFont: boolean): Buffer {
  if (sheet.lastIndexOf('worksheet>') < sheet.lastIndexOf('sheetData>') || sheet.indexOf('sheetData') < 0)
    throw damaged('a sheet breaks off');
  // A program that cannot calculate may store 0 for every formula, which would pass for a fee of zero.
  const zeroIsNoResult = recalculates && !OTHER_RESULT.test(sheet.toString('latin1'));
  tally.startSheet();
  return editXml(sheet, 'row>', (xml) => {
    count(xml, tally);
    const mended = UNUSUAL_CELL.test(xml) ? mendCells(mendTexts(xml, hasStruckFont), zeroIsNoResult) : xml;
    // It would make a cell for each place in a link's range.
    return mended.includes('hyperlink') ? mended.replace(LINKED_RANGE, '$1') : mended;
  });
}

export const section = (xml: string, name: string): string => tags(`<${name}[\\s>].*?</${name}>`).exec(xml)?.[0] ?? '';
const fontsIn = (styles: string): Font[] => (section(styles, 'fonts').match(FONT) ?? []).map(fontIn);
export const stylesOf = (parts: Parts): string => String(parts.get('xl/styles.xml') ?? '');

function mendStyles(styles: string): string {
  const fonts = fontsIn(styles);
  return styles.replace(CELL_STYLE, (tag, start) => {
    const id = markedFormat(Number(attribute(tag, 'numFmtId') ?? 0), fonts[Number(attribute(tag, 'fontId') ?? 0)]);
    return `${start} numFmtId="${id}"${tag.slice(start.length).replace(/\snumFmtId=["']\d*["']/, '')}`;
  });
}

export function mendXlsx(parts: Parts): void {
  const tally = new Tally();
  const recalculates = /fullCalcOnLoad=.(1|true)/.test(String(parts.get('xl/workbook.xml')));
  const hasStruckFont = fontsIn(stylesOf(parts)).some(({ struck }) => struck);
  for (const [name, bytes] of parts) {
    if (!name.endsWith('.xml')) continue;
    const part = isUtf8(bytes) ? bytes : Buffer.from(decode(bytes).text);
    const root = /<(?:\w+:)?(\w+)[\s>]/.exec(part.toString('latin1', 0, 4096))?.[1];
    if (root === 'worksheet') parts.set(name, mendSheet(part, tally, recalculates, hasStruckFont));
    else if (root === 'sst')
      parts.set(
        name,
        editXml(part, 'si>', (xml) => mendTexts(xml.replace(tags('<si\\s*/>'), '<si></si>'), hasStruckFont)),
      );
    else if (root === 'styleSheet') parts.set(name, Buffer.from(mendStyles(String(part))));
  }
}
