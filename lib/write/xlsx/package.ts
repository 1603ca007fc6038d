import { STYLES_XML } from './styles';
import { escaped, PROLOG, RELATIONSHIP_NS, relationships, SPREADSHEET_NS } from './xml';

/** The text of a workbook's parts, by their path in the archive. */
export type Parts = Record<string, string>;

export interface SheetEntry {
  name: string;
  hidden?: boolean;
  hasComments?: boolean;
}

const LONGEST_NAME = 31;
const OFFICE_TYPE = 'application/vnd.openxmlformats-officedocument';

export const sheetPath = (index: number): string => `xl/worksheets/sheet${index + 1}.xml`;
export const commentsPath = (index: number): string => `xl/comments${index + 1}.xml`;

/** The nearest names that Excel accepts: short, without its reserved characters, and unique in any letter case. */
export function legalSheetNames(wanted: string[]): string[] {
  const taken = new Set(['history']);
  return wanted.map((text) => {
    const stem = text.replace(/[\\/?*[\]:'\p{Cc}]/gu, ' ').trim() || 'Sheet';
    let name = stem.slice(0, LONGEST_NAME);
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) {
      name = `${stem.slice(0, LONGEST_NAME - ` (${copy})`.length)} (${copy})`;
    }
    taken.add(name.toLowerCase());
    return name;
  });
}

function contentTypes(sheets: SheetEntry[]): string {
  const override = (path: string, type: string): string =>
    `<Override PartName="/${path}" ContentType="${OFFICE_TYPE}.spreadsheetml.${type}+xml"/>`;
  return [
    `${PROLOG}<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    `<Default Extension="vml" ContentType="${OFFICE_TYPE}.vmlDrawing"/>`,
    override('xl/workbook.xml', 'sheet.main'),
    override('xl/styles.xml', 'styles'),
    ...sheets.map((_, index) => override(sheetPath(index), 'worksheet')),
    ...sheets.map(({ hasComments }, index) => (hasComments ? override(commentsPath(index), 'comments') : '')),
    '</Types>',
  ].join('');
}

function workbook(sheets: SheetEntry[]): string {
  const entries = sheets.map(
    ({ name, hidden }, i) =>
      `<sheet name="${escaped(name)}" sheetId="${i + 1}"${hidden ? ' state="hidden"' : ''} r:id="rId${i + 1}"/>`,
  );
  return [
    `${PROLOG}<workbook xmlns="${SPREADSHEET_NS}" xmlns:r="${RELATIONSHIP_NS}">`,
    `<bookViews><workbookView/></bookViews><sheets>${entries.join('')}</sheets></workbook>`,
  ].join('');
}

/** Every part of a workbook but its sheets and their comments. */
export const frameParts = (sheets: SheetEntry[]): Parts => ({
  '[Content_Types].xml': contentTypes(sheets),
  '_rels/.rels': relationships([{ type: 'officeDocument', path: 'xl/workbook.xml' }]),
  'xl/workbook.xml': workbook(sheets),
  'xl/_rels/workbook.xml.rels': relationships([
    ...sheets.map((_, index) => ({ type: 'worksheet', path: sheetPath(index).replace('xl/', '') })),
    { type: 'styles', path: 'styles.xml' },
  ]),
  'xl/styles.xml': STYLES_XML,
});
