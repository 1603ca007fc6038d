import { isUtf8 } from 'node:buffer';
import { damaged } from '../refusal';
import { Tally } from '../tally';
import { decode } from '../text/encoding';
import { ERROR_MARK, type Font, joinRuns, NO_RESULT } from './marks';
import { attribute, editXml, tags, XML_NUMBER } from './xml';
import type { Parts } from './zip';

// Counts the cells of an XLSX against the limits, and rewrites those that SheetJS would misread. ECMA-376 part 1.

const VALUE_OR_ROW_END = /<\/(?<!<v><\/)(?:\w+:)?(?:v|is|row)>/g;
/** A cell that is more than a stored number or text. */
const ODD_CELL = tags(`<c(\\s[^<>]*)?(?<!/)>(?!<(?:v>${XML_NUMBER}</|is>))(.*?)</c>`);
const BARE_CELL = tags('(<c)>');
const VALUE = tags('<v(?:\\s[^<>]*?)?(?:/>|>(.*?)</v>)', 's');
const FORMULA = tags('<f[\\s/>]', '');
const OTHER_RESULT = tags('(?:</f>|<f\\s[^<>]*/>)\\s*<v>(?!0?<)', '');
const IS_NUMBER = new RegExp(`^${XML_NUMBER}$`);
const LINKED_RANGE = tags('(<hyperlink\\s[^<>]*?ref="\\w+):\\w+');

const RICH_TEXT = tags('(?:<r>.*?</r>\\s*)+');
const RUN = tags('<r>.*?</r>');
const RUN_TEXT = tags('<t(?:\\s[^<>]*)?(?<!/)>(.*?)</t>', 's');
const STRIKE = tags('<strike(?!\\s+val=.(?:0|false))', '');

const fontIn = (xml: string): Font => ({ struck: STRIKE.test(xml), raised: /val=.superscript/.test(xml) });

function mendTexts(xml: string): string {
  const joined = (rich: string): string => {
    const runs = (rich.match(RUN) ?? []).map((run) => ({ ...fontIn(run), text: RUN_TEXT.exec(run)?.[1] ?? '' }));
    return `<t>${joinRuns(runs)}</t>`;
  };
  return /strike|superscript/.test(xml) ? xml.replace(RICH_TEXT, joined) : xml;
}

function mendCell(cell: string, attributes: string, content: string, zeroIsNoResult: boolean): string {
  const type = attribute(attributes, 't') ?? 'n';
  const stored = VALUE.exec(content);
  const value = stored?.[1]?.trim() ?? '';
  const asText = (text: string): string =>
    `<c${attributes.replace(/\st=["']\w*["']/, '')} t="inlineStr"><is><t>${text}</t></is></c>`;
  // SheetJS undoes the escapes of a formula's text twice.
  if (stored && (type === 'str' || type === 'inlineStr')) return asText(value);
  if (FORMULA.test(content) && (!value || (zeroIsNoResult && value === '0'))) return asText(NO_RESULT);
  if (!value) return cell;
  if (type === 'e') return asText(ERROR_MARK + value);
  // A date stays on the day that it names, whatever its zone.
  if (type === 'd') return cell.replace(/(T[\d:.]+)(Z|[-+][\d:]+)/, '$1');
  return type === 'n' && !IS_NUMBER.test(value) ? asText(value) : cell;
}

/** Counts values: neither the dimension that a sheet declares, nor cells that only have a format. */
function count(xml: string, tally: Tally): string {
  let values = 0;
  for (const end of xml.match(VALUE_OR_ROW_END) ?? []) {
    if (!end.endsWith('row>')) values++;
    else {
      tally.addWorkbookRow(values);
      values = 0;
    }
  }
  return xml;
}

function mendSheet(sheet: Buffer, tally: Tally, recalculates: boolean): Buffer {
  if (sheet.lastIndexOf('worksheet>') < sheet.lastIndexOf('sheetData>') || sheet.indexOf('sheetData') < 0)
    throw damaged('a sheet breaks off');
  // A program that cannot calculate may store 0 for every formula, which would pass for a fee of zero.
  const zeroIsNoResult = recalculates && !OTHER_RESULT.test(sheet.toString('latin1'));
  tally.startSheet();
  editXml(sheet, 'row>', (xml) => count(xml, tally));
  return editXml(sheet, 'row>', (xml) => {
    return mendTexts(xml)
      .replace(ODD_CELL, (cell, attributes = '', content) => mendCell(cell, attributes, content, zeroIsNoResult))
      .replace(BARE_CELL, '$1 t="n">') // SheetJS skips these at the start of a row, which shifts the others.
      .replace(LINKED_RANGE, '$1'); // It would make a cell for each place in the range.
  });
}

/** 18.8.30: the dates of East Asian locales, which SheetJS has no format for. */
const LOCAL_DATE_FORMAT = tags('(<xf\\s[^<>]*?numFmtId=")(?:2[7-9]|3[016]|5[01478])"');

export function mendXlsx(parts: Parts): void {
  const tally = new Tally();
  const recalculates = /fullCalcOnLoad=.(1|true)/.test(String(parts.get('xl/workbook.xml')));
  for (const [name, bytes] of parts) {
    if (!name.endsWith('.xml')) continue;
    const part = isUtf8(bytes) ? bytes : Buffer.from(decode(bytes).text);
    const root = /<(?:\w+:)?(\w+)[\s>]/.exec(part.toString('latin1', 0, 4096))?.[1];
    if (root === 'worksheet') parts.set(name, mendSheet(part, tally, recalculates));
    else if (root === 'sst')
      parts.set(
        name,
        editXml(part, 'si>', (xml) => mendTexts(xml.replace(tags('<si\\s*/>'), '<si></si>'))),
      );
    else if (root === 'styleSheet')
      parts.set(name, Buffer.from(String(part).replace(LOCAL_DATE_FORMAT, (_, start) => `${start}14"`)));
  }
}
