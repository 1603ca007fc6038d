import { isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { Refusal } from '../refusal';
import type { Source } from '../source';

/** chardet takes a quarter of a second for a megabyte, and learns nothing from ASCII. */
const SAMPLE_BYTES = 1 << 18;
const EXAMPLE_WORDS = 4;

/** What a user is offered instead. The API and the command line take any name that iconv-lite knows. */
const OFFERED = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'iso-8859-2': 'Central European, ISO',
  'windows-1257': 'Baltic',
  'windows-1254': 'Turkish',
  'windows-1253': 'Greek',
  'windows-1251': 'Cyrillic',
  macintosh: 'Mac',
  cp850: 'DOS',
  'utf-8': 'Unicode',
};

export function checkEncoding(name: string): void {
  if (iconv.encodingExists(name) && !/base64|hex/i.test(name)) return;
  throw new Refusal('unsupported', `"${name}" is not an encoding. Name one such as windows-1250.`);
}

/** The first few words that each show a new letter beyond ASCII. */
function exampleIn(sample: Buffer): Buffer {
  const words: string[] = [];
  for (const [word] of sample.toString('latin1').matchAll(/[A-Za-z\x80-\xFF]{1,30}/g)) {
    const isNew = [...word].some((letter) => letter > '\x7F' && !words.join('').includes(letter));
    if (isNew && words.push(word) === EXAMPLE_WORDS) break;
  }
  return Buffer.from(words.join(', '), 'latin1');
}

function readingsOf(sample: Buffer, name: string): NonNullable<Source['encoding']> {
  const words = exampleIn(sample);
  const example = iconv.decode(words, name);
  const alternatives = Object.entries(OFFERED)
    .map(([other, label]) => ({ name: other, label, example: iconv.decode(words, other) }))
    .filter((other) => !/[\p{Cc}\uFFFD]/u.test(other.example) && other.example !== example);
  return { name, example, alternatives };
}

/** Bytes as text. A file in Unicode is always read as such; for any other, `chosen` replaces the guess. */
export function decode(bytes: Buffer, chosen?: string): Pick<Source, 'encoding'> & { text: string } {
  if (chosen) checkEncoding(chosen);
  if (isUtf8(bytes)) return { text: iconv.decode(bytes, 'utf-8') };
  const start =
    bytes.lastIndexOf(
      '\n',
      bytes.findIndex((byte) => byte > 0x7f),
    ) + 1;
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  // Windows-1252 is ISO 8859-1 plus signs such as €, which may come after the sample.
  const guess = (chardet.detect(sample) ?? '').toLowerCase().replace(/^(iso-8859-1)?$/, 'windows-1252');
  if (/^utf-(16|32)/.test(guess)) return { text: iconv.decode(bytes, guess) };
  const name = chosen?.toLowerCase() ?? guess;
  checkEncoding(name);
  return { text: iconv.decode(bytes, name), encoding: readingsOf(sample, name) };
}
