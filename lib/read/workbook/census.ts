import { damaged, passwordProtected } from '../refusal';
import type { Tally } from '../tally';

// Counts a workbook's rows and cells before any is built. What counts is values: neither the
// dimension that a sheet declares nor cells that only have a format.

const CHUNK_BYTES = 1 << 22;

/** Matches tags in XML of any size, without making one string of it. */
function eachTag(xml: Buffer, pattern: RegExp, onTag: (match: RegExpExecArray) => void): void {
  for (let start = 0; start < xml.length; ) {
    const boundary = xml.indexOf('<', start + CHUNK_BYTES);
    const end = boundary < 0 ? xml.length : boundary;
    const text = xml.toString('latin1', start, end);
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) onTag(match);
    start = end;
  }
}

export function countXlsx(xml: Buffer, tally: Tally): void {
  let values = 0;
  tally.startSheet();
  eachTag(xml, /<\/(?<!<v><\/)(?:\w+:)?(?:v|is|(row))>/g, ([, rowEnd]) => {
    if (!rowEnd) {
      values++;
      tally.addWorkbookCells(1);
    } else if (values > 0) {
      tally.addRow(values);
      values = 0;
    }
  });
}

export function countOds(xml: Buffer, tally: Tally): void {
  const repeats = (tag: string): number => Number(/-repeated="(\d+)"/.exec(tag)?.[1] ?? 1);
  let [rows, values] = [1, 0];
  eachTag(xml, /<table:table-(?:cell|row)[^<>]*>|<\/table:table(?:-row)?>/g, ([tag]) => {
    if (tag === '</table:table>') tally.startSheet();
    else if (tag.startsWith('<table:table-row')) [rows, values] = [repeats(tag), 0];
    else if (tag.includes('value-type=')) {
      values += repeats(tag);
      tally.addWorkbookCells(rows * repeats(tag));
    } else if (tag === '</table:table-row>' && values > 0) tally.addRow(values, rows);
  });
}

/** [MS-XLS] 2.3. */
const BIFF = { endOfSheet: 0x0a, password: 0x2f, numberRun: 0xbd };
const BIFF_VALUES = new Set([0x06, 0xd6, 0xfd, 0x203, 0x204, 0x205, 0x27e]);

export function countXls(stream: Buffer, tally: Tally): void {
  let last = 0;
  for (let at = 0; at + 4 <= stream.length; ) {
    const [type, size] = [stream.readUInt16LE(at), stream.readUInt16LE(at + 2)];
    if (type === BIFF.password) throw passwordProtected();
    if (type === BIFF.numberRun) tally.addWorkbookCells(Math.floor(size / 6) - 1);
    else if (BIFF_VALUES.has(type)) tally.addWorkbookCells(1);
    if (type === 0 && last === BIFF.endOfSheet) return;
    last = type;
    at += 4 + size;
  }
  if (last !== BIFF.endOfSheet) throw damaged('its last sheet breaks off');
}
