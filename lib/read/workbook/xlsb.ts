import { damaged } from '../refusal';
import { overLimit, SHEET_COLUMNS, Tally } from '../tally';
import { type Font, joinRunsAt, markedFormat, type RuleNote } from './marks';
import type { Parts } from './zip';

// Counts the cells of an XLSB against the limits, and checks the lengths in it, which SheetJS believes. [MS-XLSB].

/** 2.3.2. */
const RECORD = {
  row: 0,
  sharedString: 19,
  font: 43,
  style: 47,
  column: 60,
  richCell: 62,
  endOfCells: 146,
  link: 494,
  ruleFormat: 507,
};
const STRIKE_PROPERTY = 0x1d;
/** Where the text starts in the cells that hold one. */
const TEXT_AT: Record<number, number | undefined> = { 6: 8, 8: 8, 17: 4, 62: 9 };
const isValue = (type: number): boolean => (type >= 2 && type <= 18 && type !== 12) || type === RECORD.richCell;

/** 2.1.4: a type and a size, in seven bits a byte. Reading beyond a record's body throws. */
function* records(part: Buffer = Buffer.alloc(0)): Generator<[type: number, body: Buffer]> {
  let at = 0;
  const number = (): number => {
    const byte = part.readUInt8(at++);
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * number();
  };
  while (at < part.length) {
    const [type, size] = [number(), number()];
    if (at + size > part.length) throw damaged('one of its records breaks off');
    at += size;
    yield [type, part.subarray(at - size, at)];
  }
}

function textAt(body: Buffer, at: number): Buffer {
  const end = at + 4 + 2 * body.readUInt32LE(at);
  if (end > body.length) throw damaged('one of its records breaks off');
  return body.subarray(at + 4, end);
}

/** A RichStr, 2.1.7. */
function mendRichText(body: Buffer, fonts: Font[]): void {
  const text = textAt(body, 1);
  if (!(body.readUInt8(0) & 1)) return;
  const runs = body.subarray(5 + text.length);
  const starts: Parameters<typeof joinRunsAt>[1] = [];
  for (let at = 4; starts.length < runs.readUInt32LE(0); at += 4)
    starts.push({ from: runs.readUInt16LE(at), font: fonts[runs.readUInt16LE(at + 2)] });
  text.write(joinRunsAt(text.toString('utf16le'), starts), 'utf16le');
}

function mendSheet(sheet: Buffer, fonts: Font[], tally: Tally): void {
  let [values, ended] = [0, false];
  tally.startSheet();
  for (const [type, body] of records(sheet)) {
    const at = TEXT_AT[type];
    if (isValue(type) && (at === undefined || textAt(body, at).length > 0)) values++;
    // SheetJS makes an object for each place in a range.
    if (type === RECORD.link) for (const at of [0, 8]) body.writeUInt32LE(body.readUInt32LE(at), at + 4);
    if (type === RECORD.column && Math.max(body.readUInt32LE(0), body.readUInt32LE(4)) > SHEET_COLUMNS)
      throw overLimit('columns');
    if (type === RECORD.richCell) mendRichText(body.subarray(8), fonts);
    if (type !== RECORD.row && type !== RECORD.endOfCells) continue;
    tally.addWorkbookRow(values);
    [values, ended] = [0, type === RECORD.endOfCells];
  }
  if (!ended) throw damaged('a sheet breaks off');
}

/** 2.4.659. */
const fontIn = (body: Buffer): Font => ({ struck: (body.readUInt8(2) & 8) > 0, raised: body[6] === 1 });

/** Whether a conditional format's list of properties, each a type, a size and a value, has the one that strikes out. */
function strikesOut(format: Buffer): boolean {
  for (let at = 6; at + 4 < format.length; at += Math.max(4, format.readUInt16LE(at + 2)))
    if (format.readUInt16LE(at) === STRIKE_PROPERTY) return format[at + 4] === 1;
  return false;
}

export function mendXlsb(parts: Parts): RuleNote {
  const styles = [...records(parts.get('xl/styles.bin'))];
  const fonts = styles.flatMap(([type, body]) => (type === RECORD.font ? fontIn(body) : []));
  for (const [type, body] of styles)
    if (type === RECORD.style) body.writeUInt16LE(markedFormat(body.readUInt16LE(2), fonts[body.readUInt16LE(4)]), 2);
  for (const [type, body] of records(parts.get('xl/sharedstrings.bin')))
    if (type === RECORD.sharedString) mendRichText(body, fonts);
  const tally = new Tally();
  for (const [name, part] of parts) if (/^xl\/worksheets\/sheet[^/]*\.bin$/.test(name)) mendSheet(part, fonts, tally);
  return { strikesByRule: styles.some(([type, body]) => type === RECORD.ruleFormat && strikesOut(body)) };
}
