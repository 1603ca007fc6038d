import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { likeliestCodePage, WESTERN_PAGES } from './code-page';

const SAMPLE_BYTES = 1 << 20;
const DECLARATION_BYTES = 2048;
const DECLARATION = /<(?:meta|\?xml)[^<>]*(?:charset|encoding)=["']?(windows-125[013-8]|iso-8859-(?:[2-9]|1[356]))\b/i;
const HIGH_RUN = /[\x80-\xFF]+/g;

/** UTF-32 comes first, since its little-endian mark begins with UTF-16's. */
const BYTE_ORDER_MARKS = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
] as const;

/** The lead bytes of accented Latin letters and of punctuation. Other short runs are valid UTF-8 only by chance. */
const LIKELY_UTF8 = /^[\xC2-\xC5\xE2\xEF]|.{4}/s;

function wideEncoding(bytes: Buffer): iconv.Encoding | undefined {
  const start = bytes.toString('hex', 0, 4);
  const marked = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark));
  if (marked) return marked[1];
  const sample = bytes.subarray(0, 2048);
  const zeros = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= sample.length / 4) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** The code page that a web page or an XML file names. Windows-1252 and UTF-8 are often named wrongly, so are tested. */
function declaredCodePage(start: string): iconv.Encoding | undefined {
  const name = DECLARATION.exec(start)?.[1];
  return name && iconv.encodingExists(name) ? name : undefined;
}

/** Decodes run by run, because rows pasted together from two systems leave UTF-8 and a code page in one file. */
function decodeLegacy(bytes: Buffer): string {
  const latin1 = bytes.toString('latin1');
  const isUtf8Run = (run: string): boolean => LIKELY_UTF8.test(run) && isUtf8(Buffer.from(run, 'latin1'));
  const first = Math.max(0, latin1.search(/[\x80-\xFF]/) - DECLARATION_BYTES);
  const sample = latin1.slice(first, first + SAMPLE_BYTES).replace(HIGH_RUN, (run) => (isUtf8Run(run) ? '' : run));
  const page = declaredCodePage(latin1.slice(0, DECLARATION_BYTES)) ?? likeliestCodePage(sample);
  // In the other code pages, two capitals are often valid UTF-8 by chance.
  const mayMix = WESTERN_PAGES.includes(page);
  const decoded = new Map<string, string>();
  return latin1.replace(HIGH_RUN, (run) => {
    let text = decoded.get(run);
    if (text === undefined) {
      text = iconv.decode(Buffer.from(run, 'latin1'), mayMix && isUtf8Run(run) ? 'utf8' : page, { stripBOM: false });
      if (run.length <= 2) decoded.set(run, text);
    }
    return text;
  });
}

/** Text in any of the encodings that spreadsheets save, as UTF-8 without byte order marks. */
export function toUtf8(bytes: Buffer): Buffer {
  const wide = wideEncoding(bytes);
  let text = bytes;
  if (wide) text = Buffer.from(iconv.decode(bytes, wide));
  else if (!isUtf8(bytes)) text = Buffer.from(decodeLegacy(bytes));
  let start = 0;
  while (text[start] === 0xef && text[start + 1] === 0xbb && text[start + 2] === 0xbf) start += 3;
  return text.subarray(start);
}
