import { damaged } from '../refusal';
import { gridOf, type Sheet } from '../table/grid';
import { Tally } from '../tally';
import { decode } from '../text/encoding';
import { countXlsx } from './census';
import { BUILT_IN_FORMATS, numberReader } from './number-cell';
import { linksOf, type Parts, partIn } from './parts';
import { type Book, gridIn } from './xlsx-sheet';
import { sharedStringsIn, unescaped } from './xlsx-text';
import { eachElement, isOn } from './xml';

// SheetJS reads these too, but takes twice as long, and misreads some cells without saying so.

interface Listing {
  sheets: { name: string; hidden: boolean; link?: string }[];
  date1904: boolean;
  recalculates: boolean;
}

function listingIn(xml: Buffer): Listing {
  const listing: Listing = { sheets: [], date1904: false, recalculates: false };
  eachElement(xml, (element, attributes, parent) => {
    const { name = '', state = 'visible', date1904, fullCalcOnLoad } = attributes;
    if (element === 'workbookPr') listing.date1904 ||= isOn(date1904);
    else if (element === 'calcPr') listing.recalculates = isOn(fullCalcOnLoad);
    else if (element === 'sheet' && parent === 'sheets') {
      const link = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      listing.sheets.push({ name: unescaped(name), hidden: /hidden/i.test(state), link });
    }
  });
  return listing;
}

/** The number format of each cell style. */
function formatsIn(xml: Buffer): string[] {
  const codes = new Map(BUILT_IN_FORMATS);
  const ids: number[] = [];
  eachElement(xml, (_, { numFmtId, formatCode = '' }, parent) => {
    if (parent === 'numFmts') codes.set(Number(numFmtId), formatCode);
    else if (parent === 'cellXfs') ids.push(Number(numFmtId));
  });
  return ids.map((id) => codes.get(id) ?? '');
}

/** XLSX and XLSM. A part that no link leads to is looked for under its usual name. */
export function readXlsx(parts: Parts): Sheet[] {
  const main = linksOf(parts).find(({ type, part }) => type === 'officeDocument' && parts.has(part))?.part;
  const workbook = main ?? 'xl/workbook.xml';
  const links = linksOf(parts, workbook).filter(({ part }) => parts.has(part));
  const xmlOf = (name?: string): Buffer => Buffer.from(decode(partIn(parts, name)).text);
  const ofType = (wanted: string): Buffer =>
    xmlOf(links.find(({ type }) => type === wanted)?.part ?? `xl/${wanted.toLowerCase()}.xml`);

  const { sheets, date1904, recalculates } = listingIn(xmlOf(workbook));
  if (sheets.length === 0) throw damaged('it has no sheets');
  const census = new Tally();
  const listed = sheets.map(({ name, hidden, link }, at) => {
    const usual = links.some(({ type }) => type === 'worksheet') ? undefined : `xl/worksheets/sheet${at + 1}.xml`;
    const xml = xmlOf(links.find(({ id }) => id === link)?.part ?? usual);
    if (!hidden && !/<(\w+:)?\w*sheet[\s>/]/.test(xml.toString('latin1', 0, 4096)))
      throw damaged(`its sheet "${name}" cannot be read`);
    countXlsx(xml, census);
    return { name, hidden, xml };
  });

  const book: Book = {
    strings: sharedStringsIn(ofType('sharedStrings')),
    formats: formatsIn(ofType('styles')),
    readNumber: numberReader(date1904),
    recalculates,
  };
  const tally = new Tally();
  return listed.map(({ name, hidden, xml }) => ({
    name,
    hidden,
    grid: hidden ? gridOf([]) : gridIn(xml, book, tally),
  }));
}
