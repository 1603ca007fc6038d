import { binaryContainer, textContainer, withoutLeadIn } from './container';
import { LIMITS } from './limits';
import { isMhtml, unwrapMhtml } from './markup/mhtml';
import type { FileFormat, Source } from './source';
import { findTables, headerTables } from './table/find-tables';
import type { Sheet } from './table/grid';
import { overLimit } from './tally';
import { decode } from './text/encoding';
import { textGrid } from './text/text-grid';

type FromSheets = (format: FileFormat, sheets: Sheet[]) => Source;

async function openText(text: string, sourceOf: FromSheets): Promise<Source> {
  const container = textContainer(text);
  if (container === 'delimited') return sourceOf('csv', [{ name: null, hidden: false, grid: textGrid(text) }]);
  if (container === 'spreadsheetml') {
    const { readSpreadsheetMl } = await import('./workbook/read-workbook');
    return sourceOf('xls', await readSpreadsheetMl(text));
  }
  const { readHtml } = await import('./markup/html');
  return sourceOf('xls', readHtml(text));
}

async function open(
  bytes: Uint8Array,
  sourceOf: FromSheets,
  chosenEncoding?: string,
  fileName?: string,
): Promise<Source> {
  if (bytes.length > LIMITS.fileBytes) throw overLimit('fileBytes');
  const file = withoutLeadIn(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const container = binaryContainer(file);
  if (!container) {
    const { text, encoding } = decode(isMhtml(file) ? unwrapMhtml(file) : file, chosenEncoding);
    return { ...(await openText(text.replace(/^\uFEFF+/, ''), sourceOf)), encoding };
  }
  if (container === 'pdf') return (await import('./pdf/read-pdf')).readPdf(bytes, fileName);
  const { readBiff, readCompound, readZipped } = await import('./workbook/read-workbook');
  if (container === 'zip') return sourceOf('xlsx', await readZipped(file));
  return sourceOf('xls', await (container === 'biff' ? readBiff(file) : readCompound(file)));
}

/** Opens a file by what it holds, whatever its name. Throws a `Refusal` if it cannot be taken. */
export const openSource = (bytes: Uint8Array, chosenEncoding?: string, fileName?: string): Promise<Source> =>
  open(bytes, (format, sheets) => ({ format, ...findTables(sheets) }), chosenEncoding, fileName);

/** Opens a file that has headers but no rows, such as an empty template. */
export const openHeaderRow = (bytes: Uint8Array): Promise<Source> =>
  open(bytes, (format, sheets) => ({ format, tables: headerTables(sheets), skipped: [] }));
