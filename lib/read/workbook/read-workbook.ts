import * as XLSX from 'xlsx';
import { damaged, notASpreadsheet, passwordProtected, Refusal } from '../refusal';
import type { Sheet } from '../table/grid';
import { Tally } from '../tally';
import { countOds, countXls } from './census';
import { compoundStreams } from './compound-file';
import { hiddenSheets, withoutRaisedSpans, withPercentStyles } from './ods';
import type { Parts } from './parts';
import { sheetsOf } from './sheets';
import { blankFootnoteMarks } from './xls-footnotes';
import { readXlsb, XLSB_WORKBOOK } from './xlsb';
import { readXlsx } from './xlsx';
import { unpack, type ZipEntry, zipEntries } from './zip';

declare module 'xlsx' {
  /** Reads an archive that is already unpacked. SheetJS exports it without a type. */
  export function parse_zip(archive: unknown, options: ParsingOptions): WorkBook;
}

/** Values and their number formats, and nothing else. */
const VALUES_ONLY: XLSX.ParsingOptions = {
  dense: true,
  cellNF: true,
  cellText: false,
  cellHTML: false,
  cellFormula: false,
};

const ODS_CONTENT = 'content.xml';
const WORKBOOK_PART = /^(xl\/workbook\.xml|content\.xml)$/i;
const UNREAD_PART =
  /\/$|(^|\/)(media|charts|drawings|embeddings|pivotCache|printerSettings|externalLinks|docProps|Pictures|Thumbnails|model)\/|calcChain|vbaProject/i;

/** Other documents in the same containers, by a part that gives them away. */
const OTHER_DOCUMENTS: [RegExp, string][] = [
  [/^word\/|^worddocument$/i, 'a Word document'],
  [/^ppt\/|^powerpoint document$/i, 'a PowerPoint presentation'],
  [/^__substg/, 'an Outlook message'],
  [/^Index\/.*\.iwa$/, 'an Apple Numbers or Pages document'],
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

function readOds(parts: Parts, content: Buffer): Sheet[] {
  if (parts.get('meta-inf/manifest.xml')?.includes('encryption-data')) throw passwordProtected();
  if (parts.get('mimetype')?.includes('spreadsheet') === false)
    throw notASpreadsheet('an OpenDocument text or drawing');
  countOds(content, new Tally());
  const archive: unknown = XLSX.CFB.utils.cfb_new();
  for (const [name, part] of parts) {
    const sound = name === ODS_CONTENT ? withPercentStyles(withoutRaisedSpans(part)) : part;
    XLSX.CFB.utils.cfb_add(archive, name, sound, { unsafe: true });
  }
  const book = XLSX.parse_zip(archive, { ...VALUES_ONLY });
  const Sheets = hiddenSheets(content).map((hidden) => ({ Hidden: hidden ? 1 : 0 }) as const);
  return sheetsOf({ ...book, Workbook: { ...book.Workbook, Sheets } });
}

function refuseOtherArchives(names: string[]): void {
  if (names.some((name) => WORKBOOK_PART.test(name))) return;
  const other = otherDocument(names);
  if (other) throw notASpreadsheet(other);
  if (!names.includes('[Content_Types].xml')) {
    throw notASpreadsheet('a zip archive', 'Unpack it and upload the files inside.');
  }
}

async function unpackAll(entries: ZipEntry[]): Promise<Parts> {
  const parts: Parts = new Map();
  for (const entry of entries) parts.set(entry.name.toLowerCase(), await unpack(entry));
  return parts;
}

/** XLSX, XLSM, XLSB and ODS. */
export const readZipped = (bytes: Buffer): Promise<Sheet[]> =>
  orDamaged(async () => {
    const entries = zipEntries(bytes);
    refuseOtherArchives(entries.map(({ name }) => name));
    const parts = await unpackAll(entries.filter(({ name }) => !UNREAD_PART.test(name)));
    if (parts.has(XLSB_WORKBOOK)) return readXlsb(parts);
    const content = parts.get(ODS_CONTENT);
    return content ? readOds(parts, content) : readXlsx(parts);
  });

function parseBiff(stream: Buffer): Sheet[] {
  if (stream[0] !== 0x09) throw damaged('its workbook has no beginning');
  countXls(stream, new Tally());
  blankFootnoteMarks(stream);
  return sheetsOf(XLSX.read(stream, { ...VALUES_ONLY, type: 'buffer' }));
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
