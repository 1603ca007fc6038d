import * as XLSX from 'xlsx';
import { damaged, notASpreadsheet, passwordProtected, Refusal } from '../refusal';
import type { Sheet } from '../table/grid';
import { compoundStreams } from './compound-file';
import { mendOds } from './ods';
import { sheetsOf } from './sheets';
import { mendSpreadsheetMl } from './spreadsheet-ml';
import { withStrikeRules } from './strike-rules';
import { mendXls } from './xls';
import { mendXlsb } from './xlsb';
import { mendXlsx } from './xlsx';
import { type Parts, unzip } from './zip';

declare module 'xlsx' {
  /** Reads an archive that is already unpacked. SheetJS exports it without a type. */
  export function parse_zip(archive: unknown, options: ParsingOptions): WorkBook;
}

/** Values and their number formats. `cellStyles` adds which rows and columns are hidden. */
const VALUES_ONLY: XLSX.ParsingOptions = {
  dense: true,
  cellNF: true,
  cellStyles: true,
  cellText: false,
  cellHTML: false,
  cellFormula: false,
};

const ODS_CONTENT = 'content.xml';
const UNREAD_PART =
  /(^|\/)(media|embeddings|pivotcache|printersettings|externallinks|docprops|pictures|thumbnails|theme|model)\/|calcchain|vbaproject|^(word|ppt)\//;

/** Other documents in the same containers, by a part that gives them away. */
const OTHER_DOCUMENTS: [RegExp, string][] = [
  [/^word\/|^worddocument$/i, 'a Word document'],
  [/^ppt\/|^powerpoint document$/i, 'a PowerPoint presentation'],
  [/^__substg/, 'an Outlook message'],
  [/^index\/.*\.iwa$/, 'an Apple Numbers or Pages document'],
];

const otherDocument = (parts: string[]): string | undefined =>
  OTHER_DOCUMENTS.find(([sign]) => parts.some((part) => sign.test(part)))?.[1];

/** Whatever else goes wrong in these formats, be it an offset out of range or an error of SheetJS, is damage. */
async function orDamaged(read: () => Sheet[] | Promise<Sheet[]>): Promise<Sheet[]> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof Refusal ? error : damaged('it cannot be read as a workbook');
  }
}

const noting = (strikesByRule: boolean, sheets: Sheet[]): Sheet[] =>
  sheets.map((sheet) => ({ ...sheet, strikesByRule }));

function parseParts(parts: Parts): XLSX.WorkBook {
  const archive: unknown = XLSX.CFB.utils.cfb_new();
  for (const [name, part] of parts) XLSX.CFB.utils.cfb_add(archive, name, part, { unsafe: true });
  return XLSX.parse_zip(archive, { ...VALUES_ONLY });
}

function readOds(parts: Parts, content: Buffer): Sheet[] {
  if (parts.get('meta-inf/manifest.xml')?.includes('encryption-data')) throw passwordProtected();
  if (parts.get('mimetype')?.includes('spreadsheet') === false)
    throw notASpreadsheet('an OpenDocument text or drawing');
  const { mended, hidden, strikesByRule } = mendOds(content, parts.get('styles.xml'));
  return noting(strikesByRule, sheetsOf(parseParts(parts.set(ODS_CONTENT, mended)), hidden));
}

/** XLSX, XLSM, XLSB and ODS. */
export const readZipped = (bytes: Buffer): Promise<Sheet[]> =>
  orDamaged(async () => {
    const parts = await unzip(bytes, UNREAD_PART);
    const content = parts.get(ODS_CONTENT);
    if (content) return readOds(parts, content);
    const other = otherDocument([...parts.keys()]);
    if (other) throw notASpreadsheet(other);
    if (!parts.has('[content_types].xml'))
      throw notASpreadsheet('a zip archive', 'It holds no PDFs. Unpack it and upload the files inside.');
    if (parts.has('xl/workbook.bin')) {
      const { strikesByRule } = mendXlsb(parts);
      return noting(strikesByRule, sheetsOf(parseParts(parts)));
    }
    mendXlsx(parts);
    return withStrikeRules(sheetsOf(parseParts(parts)), parts);
  });

/** Excel 2003's XML format, which many sites offer under the name .xls. */
export const readSpreadsheetMl = (xml: string): Promise<Sheet[]> =>
  orDamaged(() => {
    const { mended, hidden, strikesByRule } = mendSpreadsheetMl(xml);
    return noting(
      strikesByRule,
      sheetsOf(XLSX.read(mended, { ...VALUES_ONLY, cellStyles: false, type: 'string' }), hidden),
    );
  });

function parseBiff(stream: Buffer): Sheet[] {
  const { strikesByRule } = mendXls(stream);
  return noting(strikesByRule, sheetsOf(XLSX.read(stream, { ...VALUES_ONLY, type: 'buffer' })));
}

/** Binary XLS without its container, as Excel 4 and some reporting tools write it. */
export const readBiff = (bytes: Buffer): Promise<Sheet[]> => orDamaged(() => parseBiff(Buffer.from(bytes)));

/** Binary XLS. An XLSX with a password comes in the same container. */
export const readCompound = (bytes: Buffer): Promise<Sheet[]> =>
  orDamaged(() => {
    const streams = compoundStreams(bytes);
    if (streams.has('encryptedpackage')) throw passwordProtected();
    const other = otherDocument([...streams.keys()]);
    const workbook = streams.get('workbook') ?? streams.get('book');
    if (workbook) return parseBiff(workbook());
    throw other ? notASpreadsheet(other) : damaged('it holds no workbook');
  });
