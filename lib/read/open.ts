import { binaryContainer, textContainer, withoutLeadIn } from './container';
import { LIMITS } from './limits';
import type { FileFormat, Source } from './source';
import { findTables } from './table/find-tables';
import type { Sheet } from './table/grid';
import { overLimit } from './tally';
import { toUtf8 } from './text/encoding';
import { linesOf } from './text/lines';
import { textGrid } from './text/text-grid';

const sourceOf = (format: FileFormat, sheets: Sheet[]): Source => ({ format, ...findTables(sheets) });

async function openText(utf8: Buffer): Promise<Source> {
  const container = textContainer(utf8);
  if (container === 'delimited') return sourceOf('csv', [{ name: null, hidden: false, grid: textGrid(linesOf(utf8)) }]);
  if (container === 'spreadsheetml') {
    const { readSpreadsheetMl } = await import('./markup/spreadsheet-ml');
    return sourceOf('xls', readSpreadsheetMl(utf8.toString()));
  }
  const { readHtml, unwrapMhtml } = await import('./markup/html');
  return sourceOf('xls', readHtml((container === 'mhtml' ? toUtf8(unwrapMhtml(utf8)) : utf8).toString()));
}

/** Opens a file by what it holds, whatever its name. Throws a `Refusal` if it cannot be taken. */
export async function openSource(bytes: Uint8Array): Promise<Source> {
  if (bytes.length > LIMITS.fileBytes) throw overLimit('fileBytes');
  const file = withoutLeadIn(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const container = binaryContainer(file);
  if (!container) return openText(toUtf8(file));
  if (container === 'pdf') return (await import('./pdf/read-pdf')).readPdf(bytes);
  const { readBiff, readCompound, readZipped } = await import('./workbook/read-workbook');
  if (container === 'zip') return sourceOf('xlsx', await readZipped(file));
  return sourceOf('xls', await (container === 'biff' ? readBiff(file) : readCompound(file)));
}
