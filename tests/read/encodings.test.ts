import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { FR, LU, read, readLines, workbook } from './fixtures';

describe('encodings', () => {
  const text = `ISIN;Name\r\n${LU};Alder Zürich – Größe €\r\n`;

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with two byte order marks', Buffer.from(`\uFEFF\uFEFF${text}`)],
    ['UTF-16LE', iconv.encode(text, 'utf-16le', { addBOM: true })],
    ['UTF-16BE', iconv.encode(text, 'utf-16be', { addBOM: true })],
    ['UTF-32', iconv.encode(text, 'utf-32le', { addBOM: true })],
    ['Windows-1252', iconv.encode(text, 'windows-1252')],
  ])('%s is recognised', async (_, bytes) => {
    const { format, headers, texts } = await read(bytes);
    expect([format, headers]).toEqual(['csv', ['ISIN', 'Name']]);
    expect(texts[0][1]).toBe('Alder Zürich – Größe €');
  });

  test('curly quotes and dashes inside words do not make Windows-1252 look like another code page', async () => {
    const name = 'L’indice nord–sud „Groß“';
    expect((await read(iconv.encode(`ISIN;Nom\n${FR};${name}\n`, 'windows-1252'))).texts).toEqual([[FR, name]]);
  });

  test('a file that is not Unicode says how it was read, and how else it would read', async () => {
    const { encoding } = await read(iconv.encode(`ISIN;Name\n${LU};Bříza smíšený\n`, 'windows-1250'), 'windows-1252');
    expect(encoding).toMatchObject({ name: 'windows-1252', example: 'Bøíza, smíšený' });
    expect(encoding.alternatives[0]).toMatchObject({ name: 'windows-1250', example: 'Bříza, smíšený' });
  });

  test.each([
    ['windows-1250', 'Olcha Małych Spółek'],
    ['cp1251', 'Елша Балансиран фонд'],
    ['macintosh', 'Société Générale'],
    ['shift_jis', '日本株ポートフォリオ'],
  ])('%s can be chosen', async (name, fund) => {
    expect((await read(iconv.encode(`ISIN|Name\n${LU}|${fund}\n`, name), name)).texts).toEqual([[LU, fund]]);
  });

  test.each(['utf-8', 'utf-16le'])('%s stays so, whatever is chosen', async (name) => {
    const { texts, encoding } = await read(iconv.encode(text, name, { addBOM: true }), 'windows-1250');
    expect([texts[0][1], encoding]).toEqual(['Alder Zürich – Größe €', undefined]);
  });

  test('an unknown encoding is refused by name', async () => {
    await expect(read(text, 'klingon')).rejects.toThrow('"klingon" is not an encoding');
  });
});

test.each([
  ['Alder S&amp;P 500', 'Alder S&P 500'],
  ['S&amp;amp;P&reg; Z&uuml;rich&#39;s&nbsp;', "S&P® Zürich's"],
  ['R&D; M&G; a&notes; b?x=1&copy=2', 'R&D; M&G; a&notes; b?x=1&copy=2'],
  ['１．５％', '1.5%'],
  ['２０２５／０３／０４', '2025/03/04'],
  ['ＥＵＲ', 'EUR'],
  ['日本株（Ａ）', '日本株（Ａ）'],
  ['\u202A1,5\u202C\u200B', '1,5'],
])('the cell %j is %j, in text and in a workbook', async (cell, text) => {
  const sources = [await readLines('ISIN,Value', `${LU},"${cell}"`), await read(workbook({ Funds: [[LU, cell]] }))];
  expect(sources.map(({ texts }) => texts[0][1])).toEqual([text, text]);
});

test('escapes are undone in a header, but stay in the values of a standard', async () => {
  expect((await readLines('ISIN,Fees &amp; costs', `${LU},1`)).headers[1]).toBe('Fees & costs');
  expect((await readLines('OFST020000,OFST010020', `${LU},S&amp;P`)).texts[0][1]).toBe('S&amp;P');
});
