import { damaged, notASpreadsheet } from './refusal';

export type BinaryContainer = 'zip' | 'compound' | 'biff' | 'pdf';
export type TextContainer = 'spreadsheetml' | 'html' | 'delimited';

/** Matched against the first bytes, in hexadecimal. */
const BINARY_CONTAINERS: [RegExp, BinaryContainer][] = [
  [/^504b(0304|0506|0708)/, 'zip'],
  [/^d0cf11e0/, 'compound'],
  [/^09(0004|0206|0406|08(08|10))00/, 'biff'],
];

const OTHER_BINARIES: [RegExp, string][] = [
  [
    /^(89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a|52494646.{8}57454250|.{8}66747970(68656963|61766966))/,
    'an image',
  ],
  [/^(1f8b|377abcaf|526172211a|fd377a58|28b52ffd)/, 'a compressed archive'],
];

const TEXT_CONTAINERS: [RegExp, TextContainer][] = [
  [/^\s*<[\s\S]*?(?<=<)(\w+:)?Workbook[\s>]/, 'spreadsheetml'],
  [/^\s*(?=<)[\s\S]*?<(!doctype html|html|head|meta|style|body|div|table)[\s>]/i, 'html'],
  // A title may stand before the first tag. Delimited text with markup in a cell has a delimiter there.
  [/^[^<,;|\t]+<(?:[\s\S]*?<)?table[\s>]/i, 'html'],
];

const OTHER_TEXTS: [RegExp, string][] = [
  [/^\s*\{\\rtf/, 'a rich text document'],
  [/^ID;P\w*(;\w+)*\r?\n[PFBOC];/, 'a SYLK interchange file'],
  [/^\s*(\[\s*)?\{\s*"/, 'JSON'],
  [/^\s*<(\?xml|[\w:]+(\s[^<>]*)?>\s*<)/, 'an XML document'],
];

const SAMPLE_LENGTH = 8192;

const signed = <Kind>(signs: [RegExp, Kind][], start: string): Kind | undefined =>
  signs.find(([sign]) => sign.test(start))?.[1];

/** A download script may put a byte order mark or blank lines in front of a workbook. */
export function withoutLeadIn(bytes: Buffer): Buffer {
  const leadIn = /^(?:\xEF\xBB\xBF|[ \t\r\n])+/.exec(bytes.toString('latin1', 0, 256));
  const rest = bytes.subarray(leadIn?.[0].length);
  return signed(BINARY_CONTAINERS, rest.toString('hex', 0, 16)) ? rest : bytes;
}

/** What the first bytes say that a file is; undefined if it can only be text. */
export function binaryContainer(bytes: Buffer): BinaryContainer | undefined {
  const start = bytes.toString('hex', 0, 16);
  const other = signed(OTHER_BINARIES, start);
  if (other) throw notASpreadsheet(other);
  // ISO 32000 readers accept a PDF header anywhere in the first kilobyte.
  return (
    signed(BINARY_CONTAINERS, start) ??
    (/(^|[^ ,;|\t"])%PDF-\d/.test(bytes.toString('latin1', 0, 1024)) ? 'pdf' : undefined)
  );
}

/** Random bytes are one tenth control characters; text has next to none besides tabs, line ends and padding. */
function refuseBinary(sample: Buffer): void {
  const controls = sample.filter((byte) => byte > 0 && (byte < 9 || (byte > 13 && byte < 26))).length;
  const zeros = sample.filter((byte) => byte === 0).length;
  if (zeros > 0 && zeros === sample.length) throw damaged('it holds nothing but zeros');
  if (controls > Math.max(2, sample.length / 100)) throw notASpreadsheet('in an unknown binary format');
}

export function textContainer(text: string): TextContainer {
  const start = text.slice(0, SAMPLE_LENGTH);
  refuseBinary(Buffer.from(start));
  const container = signed(TEXT_CONTAINERS, start);
  const other = container ? undefined : signed(OTHER_TEXTS, start);
  if (other) throw notASpreadsheet(other);
  return container ?? 'delimited';
}
