import { nameColumns } from '@/lib/read/column-names';
import { tableFromGrid } from '@/lib/read/grid-table';
import { Refusal } from '@/lib/read/refusal';
import type { Source, SourceTable } from '@/lib/read/source';
import { type Fact, tableOfFacts } from './facts';
import { readFactsheets } from './factsheet/read-factsheet';
import { type KeyDocument, keyDocuments } from './kid/document';
import { isinInFileName } from './kid/identity';
import { readKeyDocument } from './kid/read-kid';
import { type Line, layOut, plainText } from './layout';
import { readRuns } from './runs';
import { theOnly } from './sequences';
import { findIsinTables, type GridRow } from './table/class-tables';

/** A scanner's stamp or a page number is less than this. */
const LETTERS_PER_PAGE = 30;

/** Reads KIDs, KIIDs and factsheets as tables of one row each, and a list of share classes as an ordinary table. */
export async function readPdf(bytes: Uint8Array, fileName = ''): Promise<Source> {
  const pages = (await readRuns(bytes)).map((runs, index) => layOut(runs, index + 1));
  const documents = keyDocuments(pages);
  const source = documents.length > 0 ? readKeyDocuments(documents, fileName) : readOtherDocument(pages);
  if (source.tables.length === 0) throw refusalOf(pages, documents);
  nameColumns(source.tables);
  return source;
}

const tablesOf = (documents: Fact[][]): SourceTable[] =>
  documents.flatMap((facts, index) => (facts.length > 0 ? [tableOfFacts(facts, index + 1)] : []));

function readKeyDocuments(documents: KeyDocument[], fileName: string): Source {
  const only = theOnly(documents);
  if (only?.isins.length === 0) only.isins = isinInFileName(fileName, only.prose.text);
  const classes = documents.map(readKeyDocument);
  const skipped = documents.flatMap(({ kind, prose }, index) => {
    const [facts] = classes[index] ?? [];
    if (!facts) return [{ sheet: `${kind} on page ${prose.pageAt(0)}`, reason: 'It names no ISIN of its own.' }];
    return facts.flatMap(({ header, page, fault }) =>
      fault ? [{ sheet: `${header}, page ${page}`, reason: fault }] : [],
    );
  });
  const sound = classes.flat().map((facts) => facts.filter(({ fault }) => !fault));
  return { format: 'pdf', document: documents[0]?.kind, tables: tablesOf(sound), skipped };
}

function readOtherDocument(pages: Line[][]): Source {
  const isinTables = findIsinTables(pages);
  const { grids } = isinTables;
  const factsheets = readFactsheets(pages, isinTables);
  if (factsheets.length > 0) return { format: 'pdf', document: 'factsheet', tables: tablesOf(factsheets), skipped: [] };
  const tables = grids.flatMap((grid, index) => {
    const rows = grid.map((row, at) => ({ ...row, number: at + 1 }));
    return tableFromGrid(rows, grids.length > 1 ? `Table ${index + 1}` : null) ?? [];
  });
  return { format: 'pdf', document: 'table', tables, skipped: pagesWithoutRows(pages, grids.flat()) };
}

/** A table too wide for its paper goes on in pages that have no ISIN to tie their rows to. */
function pagesWithoutRows(pages: Line[][], rows: GridRow[]): Source['skipped'] {
  const read = new Set(rows.map(({ page }) => page));
  const unread = pages.flatMap((lines, index) => (lines.length > 0 && !read.has(index + 1) ? [index + 1] : []));
  const sheet = `${unread.length > 1 ? 'Pages' : 'Page'} ${unread.join(', ')}`;
  return unread.length > 0 ? [{ sheet, reason: 'No share class with an ISIN is listed there.' }] : [];
}

function refusalOf(pages: Line[][], documents: KeyDocument[]): Refusal {
  const text = plainText(pages);
  if (text.replace(/\P{L}/gu, '').length < LETTERS_PER_PAGE * Math.max(1, pages.length)) {
    const cause = 'This PDF has no text to read: it is a scan, or its fonts cannot be decoded.';
    return new Refusal('no_text', `${cause} Upload the original document, or the data as a spreadsheet.`);
  }
  if (isGarbled(text)) {
    const cause = 'The fonts of this PDF cannot be decoded, so it has no text to read.';
    return new Refusal('no_text', `${cause} Export it again, or upload the data as a spreadsheet.`);
  }
  const cause = documents[0]
    ? `This ${documents[0].kind} names no valid ISIN of its own`
    : 'No ISIN was found that this PDF is about (those of holdings and other classes do not count)';
  return new Refusal('no_isin_column', `${cause}, so its facts cannot be saved. Upload the data as a spreadsheet.`);
}

/** Fonts without a map to Unicode come out as runs of signs and capitals, in which few words have a vowel. */
function isGarbled(text: string): boolean {
  const words = text.split(' ').filter((word) => word.length > 3 && /[^\d.,%'/-]/.test(word));
  const readable = words.filter(
    (word) => /^\P{L}?\p{L}[\p{L}'’-]+\P{L}{0,2}$/u.test(word) && /[aeiouy]|[^ -ɏ]/i.test(word),
  );
  return readable.length < 0.4 * words.length;
}
