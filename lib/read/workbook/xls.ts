import { damaged, passwordProtected } from '../refusal';
import { Tally } from '../tally';
import { type Font, joinRunsAt, markedFormat, type RuleNote } from './marks';

// Counts the cells of an XLS against the limits, and mends its rich texts, whose fonts SheetJS ignores. [MS-XLS].

/** 2.3. */
const RECORD = {
  end: 0x0a,
  password: 0x2f,
  font: 0x31,
  continued: 0x3c,
  numberRun: 0xbd,
  style: 0xe0,
  sharedStrings: 0xfc,
  sharedText: 0xfd,
  rule: 0x1b1,
  link: 0x1b8,
};
const VALUES = new Set([0x06, 0xd6, 0xfd, 0x203, 0x204, 0x205, 0x27e]);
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
      return { piece: this.piece, at: this.at, width, code: this.unsigned(width) };
    });
  }
}

interface Character {
  piece: Buffer;
  at: number;
  width: number;
  code: number;
}

/** One XLUnicodeRichExtendedString, 2.5.293. */
function mendString(pieces: Pieces, fonts: Font[], struckStyles: boolean[], struckCells: Buffer[] = []): void {
  const [length, flags] = [pieces.unsigned(2), pieces.unsigned(1)];
  const [runCount, phoneticBytes] = [pieces.unsigned(flags & 8 ? 2 : 0), pieces.unsigned(flags & 4 ? 4 : 0)];
  const characters = pieces.characters(length, flags & 1);
  const starts = Array.from({ length: runCount }, () => ({
    from: pieces.unsigned(2),
    font: fonts[pieces.unsigned(2)],
  }));
  for (let left = phoneticBytes; left > 0; left--) pieces.unsigned(1);
  if (runCount === 0) return;
  const text = joinRunsAt(String.fromCharCode(...characters.map(({ code }) => code)), starts, {
    struck: struckCells.length > 0,
  });
  // The text now shows what is struck out of it, so its cells get a plain style.
  for (const cell of struckCells) cell.writeUInt16LE(struckStyles.indexOf(false), 4);
  characters.forEach(({ piece, at, width }, index) => {
    piece.writeUIntLE(text.charCodeAt(index) % 256 ** width, at, width);
  });
}

/** 2.4.122. */
const fontIn = (body: Buffer): Font => ({ struck: (body.readUInt8(2) & 8) > 0, raised: body[8] === 1 });

/** Whether a conditional format, 2.4.42, has a font, 2.5.93, that strikes out. A number format may come before it. */
function strikesOut(rule: Buffer): boolean {
  const parts = rule[9] ?? 0;
  if (!(parts & 4)) return false;
  const numberBytes = parts & 2 ? (rule.readUInt8(10) & 1 ? rule.readUInt16LE(12) : 2) : 0;
  const [style = 0, unchanged = 0] = [68, 88].map((at) => rule[12 + numberBytes + at]);
  return (style & ~unchanged & 0x80) > 0;
}

/** Mends a workbook stream in place. */
export function mendXls(stream: Buffer): RuleNote {
  if (stream[0] !== 0x09) throw damaged('its workbook has no beginning');
  const tally = new Tally();
  const fonts: Font[] = [];
  const strings: Buffer[] = [];
  const struckStyles: boolean[] = [];
  /** By shared string, the cells that show it in a struck-out font. */
  const struckCells: Buffer[][] = [];
  let last = 0;
  let strikesByRule = false;
  for (let at = 0; at + 4 <= stream.length; ) {
    const type = stream.readUInt16LE(at);
    const body = stream.subarray(at + 4, at + 4 + stream.readUInt16LE(at + 2));
    if (type === 0 && last === RECORD.end) break;
    if (type !== RECORD.continued) last = type;
    if (type === RECORD.password) throw passwordProtected();
    if (type === RECORD.font && fonts.push(fontIn(body)) === SKIPPED_FONT) fonts.push({});
    if (type === RECORD.rule) strikesByRule ||= strikesOut(body);
    if (type === RECORD.style) {
      const font = fonts[body.readUInt16LE(0)];
      struckStyles.push(font?.struck === true);
      body.writeUInt16LE(markedFormat(body.readUInt16LE(2), font), 2);
    }
    if (type === RECORD.sharedText && struckStyles[body.readUInt16LE(4)]) {
      struckCells[body.readUInt32LE(6)] ??= [];
      struckCells[body.readUInt32LE(6)]?.push(body);
    }
    // SheetJS makes an object for each place in a range.
    if (type === RECORD.link) for (const end of [2, 6]) body.writeUInt16LE(body.readUInt16LE(end - 2), end);
    if (last === RECORD.sharedStrings) strings.push(body);
    tally.addWorkbookCells(type === RECORD.numberRun ? Math.floor(body.length / 6) - 1 : Number(VALUES.has(type)));
    at += 4 + body.length;
  }
  if (last !== RECORD.end) throw damaged('its last sheet breaks off');
  if (strings.length === 0 || !fonts.some(({ struck, raised }) => struck || raised)) return { strikesByRule };
  const pieces = new Pieces(strings);
  pieces.unsigned(4);
  for (let [index, count] = [0, pieces.unsigned(4)]; index < count && !pieces.done; index++)
    mendString(pieces, fonts, struckStyles, struckCells[index]);
  return { strikesByRule };
}
