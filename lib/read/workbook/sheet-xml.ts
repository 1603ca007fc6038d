import { damaged } from '../refusal';
import { isFootnoteMark } from '../tidy';
import { eachTag } from './census';

/** The error that stands for a formula without a stored result; SheetJS would give zero, or a blank. */
const NOT_YET_CALCULATED = '#GETTING_DATA';

const UNCALCULATED = /(?:<\/(?:\w+:)?f>|<(?:\w+:)?f [^<>]*\/>)\s*(?:<\/|<(?:\w+:)?v\s*(?:\/>|><))/;
const FORMULA_CELL =
  /<((?:\w+:)?)c\b([^<>]*)(?<!\/)>\s*<\1f\b[^<>]*(?:\/>|>[^<]*<\/\1f>)\s*(<\1v\s*\/>|<\1v><\/\1v>)?\s*<\/\1c>/g;

function markUncalculated(cell: string, prefix: string, attributes: string, emptyValue: string | undefined): string {
  if (emptyValue && attributes.includes('t="str"')) return cell;
  return `<${prefix}c${attributes.replace(/ t="\w*"/, '')} t="e"><${prefix}v>${NOT_YET_CALCULATED}</${prefix}v></${prefix}c>`;
}

/** A link over whole columns would have SheetJS make a cell for each of their million rows. */
function blankLinks(xml: Buffer): void {
  const start = xml.lastIndexOf('<hyperlinks');
  const end = xml.lastIndexOf('</hyperlinks>');
  if (start >= 0 && end > start) xml.fill(' ', start, end + '</hyperlinks>'.length);
}

export const isWorksheet = (xml: Buffer): boolean => /<(\w+:)?worksheet[\s>]/.test(xml.toString('latin1', 0, 1024));

/** Programs that cannot calculate ask the spreadsheet to do it on opening. */
export const asksToRecalculate = (workbook: Buffer): boolean => /fullCalcOnLoad="(1|true)"/.test(workbook.toString());

const ZERO_RESULT = /(?<=<\/f>)<v>0<\/v>/g;
const OTHER_RESULT = /<\/f><v>(?!0<)[^<]/;

/** Such a program may store 0 for every formula, which would pass for a fee of zero. */
const withoutStandInResults = (xml: string): string => (OTHER_RESULT.test(xml) ? xml : xml.replace(ZERO_RESULT, ''));

/** A value that only begins like a number, such as 0,35 or 2025-03-04. SheetJS would keep that beginning. */
const PARTLY_A_NUMBER = /v>[-+]?[\d.]+(?:[^\d.<eE\s]|\s+[^<\s])|v>\d+\.\d+\./;
const NUMBER_CELL = /<((?:\w+:)?)c\b((?:\s+(?!t=)[\w:]+="[^"]*"|\s+t="n")*)\s*>(?=\s*<\1(v>[^<]*<))/g;

function markAsText(cell: string, prefix: string, attributes: string, value: string): string {
  return PARTLY_A_NUMBER.test(value) ? `<${prefix}c${attributes.replace(' t="n"', '')} t="str">` : cell;
}

const RAISED_RUN =
  /<((?:\w+:)?)r>(?<=<\/\1r>\s*<\1r>)\s*<\1rPr>(?:\s*<[^<>]*\/>){0,16}?\s*<\1vertAlign val="superscript"\s*\/>(?:\s*<[^<>]*\/>){0,16}\s*<\/\1rPr>\s*<\1t\b[^<>]*>([^<]*)<\/\1t>\s*<\/\1r>/g;

/** Rich text without the raised footnote marks after its first run. */
function withoutFootnoteMarks(xml: Buffer): Buffer {
  if (!xml.includes('"superscript"')) return xml;
  const kept = (run: string, _: string, text: string): string => (isFootnoteMark(text) ? '' : run);
  return Buffer.from(xml.toString('latin1').replace(RAISED_RUN, kept), 'latin1');
}

const EMPTY_STRING = /<((?:\w+:)?si)\s*\/>/g;

/** SheetJS does not count an empty `<si/>`, so every later cell would get its neighbour's text. */
export function soundStrings(xml: Buffer): Buffer {
  const text = xml.toString('latin1');
  const counted = text.replace(EMPTY_STRING, '<$1></$1>');
  return withoutFootnoteMarks(counted === text ? xml : Buffer.from(counted, 'latin1'));
}

/** A date in ISO form stays on the day that it names. */
const ZONE = /(?<=T[\d:.]{5,16})[-+]\d\d:\d\d(?=<\/(?:\w+:)?v>)/g;

/** A worksheet's XML, rid of what SheetJS would misread without saying so. */
export function soundWorksheet(xml: Buffer, recalculates: boolean): Buffer {
  if (xml.includes('sheetData>') && xml.lastIndexOf('worksheet>') < xml.lastIndexOf('sheetData>'))
    throw damaged('a sheet breaks off');
  blankLinks(xml);
  let oddNumbers = false;
  eachTag(xml, new RegExp(PARTLY_A_NUMBER, 'g'), () => {
    oddNumbers = true;
  });
  const formulas = xml.includes('</f>') || xml.includes(':f>');
  const bareCells = xml.includes('<c>') || xml.includes('<x:c>');
  const isoDates = xml.includes('t="d"');
  if (!(oddNumbers || formulas || bareCells || isoDates)) return withoutFootnoteMarks(xml);
  const original = xml.toString('latin1');
  let text = recalculates ? withoutStandInResults(original) : original;
  if (formulas && UNCALCULATED.test(text)) text = text.replace(FORMULA_CELL, markUncalculated);
  if (oddNumbers) text = text.replace(NUMBER_CELL, markAsText);
  if (isoDates) text = text.replace(ZONE, '');
  // SheetJS drops cells without attributes from the start of a row, which moves the others left.
  if (bareCells) text = text.replace(/<((?:x:)?c)>/g, '<$1 t="n">');
  return withoutFootnoteMarks(text === original ? xml : Buffer.from(text, 'latin1'));
}
