import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import * as XLSX from 'xlsx';
import { openSource } from '@/lib/read/open';
import { Refusal } from '@/lib/read/refusal';
import { cellText } from '@/lib/read/source';

export const [LU, IE, DE, FR] = ['LU9000000018', 'IE9000000021', 'DE9000000034', 'FR9000000045'];

export const HEADER = 'ISIN;Name;Currency;TER';
export const HEADERS = HEADER.split(';');
export const [ALDER, BIRCH, CEDAR] = [`${LU};Alder;EUR;1,5`, `${IE};Birch;USD;0,6`, `${DE};Cedar;EUR;0,2`];

const bytesOf = (file) => (typeof file === 'string' ? Buffer.from(file) : file);

export async function rowsOf(table) {
  const rows = [];
  for await (const batch of table.batches()) rows.push(...batch);
  return rows;
}

/** An opened file with each table read to its end. Its first table's properties are at the top as well. */
export async function read(file, encoding) {
  const source = await openSource(bytesOf(file), encoding);
  const tables = [];
  for (const table of source.tables) {
    const rows = await rowsOf(table);
    tables.push({
      ...table,
      rows,
      headers: table.columns.map((column) => column.header),
      texts: rows.map((row) => row.cells.map(cellText)),
      numbers: rows.map((row) => row.number),
      faulty: rows.filter((row) => row.fault).map((row) => row.number),
    });
  }
  return { ...source, ...tables[0], tables };
}

export const readLines = (...lines) => read(`${lines.join('\n')}\n`);

export async function refusalOf(file) {
  const outcome = await read(file).catch((error) => error);
  if (outcome instanceof Refusal) return outcome;
  throw outcome instanceof Error ? outcome : new Error('The file was taken');
}

/** `sheets` maps names to rows; a cell is a value or a SheetJS cell. Merges apply to the first sheet. */
export function workbook(
  sheets,
  { bookType = 'xlsx', merges = [], hidden = [], date1904 = false, bookSST = false } = {},
) {
  const book = XLSX.utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), name);
  book.Sheets[book.SheetNames[0]]['!merges'] = merges.map((range) => XLSX.utils.decode_range(range));
  book.Workbook = {
    WBProps: { date1904 },
    Sheets: book.SheetNames.map((name) => ({ name, Hidden: Number(hidden.includes(name)) })),
  };
  return XLSX.write(book, { type: 'buffer', bookType, bookSST, compression: true });
}

export const formatted = (v, z) => ({ t: 'n', v, z });

export const SHEET_PART = 'xl/worksheets/sheet1.xml';

/** A workbook with the XML of its first sheet, or of another part, edited. */
export function edited(xlsx, edit, part = SHEET_PART) {
  const parts = unzipSync(xlsx);
  return Buffer.from(zipSync({ ...parts, [part]: strToU8(edit(strFromU8(parts[part]))) }, { level: 1 }));
}

/** A workbook whose first sheet has these rows of XML. */
export const withRows = (xml) =>
  edited(workbook({ Funds: [['x']] }), (sheet) =>
    sheet.replace(/<sheetData>.*<\/sheetData>/s, () => `<sheetData>${xml}</sheetData>`),
  );

export const inline = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;

export function compoundFile(streams) {
  const file = XLSX.CFB.utils.cfb_new();
  for (const [name, content] of Object.entries(streams)) XLSX.CFB.utils.cfb_add(file, name, content);
  return XLSX.CFB.write(file, { type: 'buffer' });
}

export const spreadsheetMl = (body) =>
  `<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet" xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">${body}</Workbook>`;

export const mlCell = (text, type = 'String', attributes = '') =>
  `<Cell ${attributes}><Data ss:Type="${type}">${text}</Data></Cell>`;
