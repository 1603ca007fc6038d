import { isFootnoteMark } from '../tidy';

// SheetJS joins the runs of a binary workbook's rich text without a look at their fonts.

/** [MS-XLS] 2.3. */
const RECORD = { endOfGlobals: 0x0a, font: 0x31, continued: 0x3c, sharedStrings: 0xfc };
const SUPERSCRIPT = 1;
/** Fonts are numbered without this one. */
const SKIPPED_FONT = 4;

/** Reads the shared strings, which run on through many records. */
class Pieces {
  private piece: Buffer = Buffer.alloc(0);
  private at = 0;

  constructor(private readonly rest: Buffer[]) {}

  get done(): boolean {
    return this.at === this.piece.length && this.rest.length === 0;
  }

  unsigned(bytes: number): number {
    let value = 0;
    for (let place = 0; place < bytes; place++) {
      if (this.at === this.piece.length) [this.piece, this.at] = [this.rest.shift() ?? Buffer.alloc(0), 0];
      value += this.piece.readUInt8(this.at++) * 256 ** place;
    }
    return value;
  }

  /** Where each character is stored. A string that goes on in the next record says again how wide they are. */
  characters(count: number, wide: number): Character[] {
    let width = 1 + wide;
    return Array.from({ length: count }, () => {
      if (this.at === this.piece.length) width = 1 + (this.unsigned(1) & 1);
      return { piece: this.piece, at: this.at, code: this.unsigned(width) };
    });
  }
}

interface Character {
  piece: Buffer;
  at: number;
  code: number;
}

/** One XLUnicodeRichExtendedString, 2.5.293. */
function blankInString(pieces: Pieces, raisedFonts: boolean[]): void {
  const [length, flags] = [pieces.unsigned(2), pieces.unsigned(1)];
  const [runCount, phoneticBytes] = [pieces.unsigned(flags & 8 ? 2 : 0), pieces.unsigned(flags & 4 ? 4 : 0)];
  const characters = pieces.characters(length, flags & 1);
  const runs = Array.from({ length: runCount }, () => ({ from: pieces.unsigned(2), font: pieces.unsigned(2) }));
  for (let left = phoneticBytes; left > 0; left--) pieces.unsigned(1);
  runs.forEach(({ from, font }, index) => {
    const run = from > 0 && raisedFonts[font] ? characters.slice(from, runs[index + 1]?.from) : [];
    if (!isFootnoteMark(run.map(({ code }) => String.fromCharCode(code)).join(''))) return;
    for (const { piece, at, code } of run) piece.fill(0, at, at + (code > 0xff ? 2 : 1));
  });
}

/** Overwrites the raised footnote marks in a workbook stream with NUL, which is dropped from every cell. */
export function blankFootnoteMarks(stream: Buffer): void {
  const raisedFonts: boolean[] = [];
  const strings: Buffer[] = [];
  for (let at = 0, inStrings = false; at + 4 <= stream.length; ) {
    const type = stream.readUInt16LE(at);
    const body = stream.subarray(at + 4, at + 4 + stream.readUInt16LE(at + 2));
    if (type === RECORD.endOfGlobals) break;
    if (type === RECORD.font && raisedFonts.push(body[8] === SUPERSCRIPT) === SKIPPED_FONT) raisedFonts.push(false);
    inStrings = type === RECORD.sharedStrings || (inStrings && type === RECORD.continued);
    if (inStrings) strings.push(body);
    at += 4 + body.length;
  }
  if (strings.length === 0 || !raisedFonts.includes(true)) return;
  const pieces = new Pieces(strings);
  pieces.unsigned(4);
  for (let left = pieces.unsigned(4); left > 0 && !pieces.done; left--) blankInString(pieces, raisedFonts);
}
