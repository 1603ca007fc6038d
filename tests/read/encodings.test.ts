import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { FR, IE, LU, read, readLines, workbook } from './fixtures';

describe('encodings', () => {
  const text = `ISIN;Name\r\n${LU};Alder Zürich – Größe €\r\n`;

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with two byte order marks', Buffer.from(`\uFEFF\uFEFF${text}`)],
    ['UTF-16LE', iconv.encode(text, 'utf-16le', { addBOM: true })],
    ['UTF-16BE', iconv.encode(text, 'utf-16be', { addBOM: true })],
    ['UTF-16LE without a mark', iconv.encode(text, 'utf-16le')],
    ['UTF-16BE without a mark', iconv.encode(text, 'utf-16be')],
    ['UTF-32', iconv.encode(text, 'utf-32le', { addBOM: true })],
    ['Windows-1252', iconv.encode(text, 'windows-1252')],
    ['Mac Roman', iconv.encode(text, 'macintosh')],
  ])('%s is recognised', async (name, bytes) => {
    const { format, headers, texts } = await read(bytes);
    expect([format, headers]).toEqual(['csv', ['ISIN', 'Name']]);
    expect(texts[0][1]).toContain(name === 'Mac Roman' ? 'Zürich – Größe' : 'Alder Zürich – Größe €');
  });

  test('curly quotes and dashes inside words do not make Windows-1252 look like another code page', async () => {
    const name = 'L’indice nord–sud „Groß“';
    expect((await read(iconv.encode(`ISIN;Nom\n${FR};${name}\n`, 'windows-1252'))).texts).toEqual([[FR, name]]);
  });

  test('rows in UTF-8 and in Windows-1252 may share a file', async () => {
    const bytes = Buffer.concat([
      Buffer.from(`ISIN,Name\n${LU},Crédit\n`),
      iconv.encode(`${IE},Société\n`, 'windows-1252'),
    ]);
    expect((await read(bytes)).texts.map((row) => row[1])).toEqual(['Crédit', 'Société']);
  });
});

describe('code pages', () => {
  const namesIn = async (page, names) => {
    const lines = ['ISIN;Name', ...names.map((name) => `${LU};${name}`)];
    return (await read(iconv.encode(`${lines.join('\n')}\n`, page))).texts.map(([, name]) => name);
  };

  test.each([
    ['windows-1250', ['Olše peněžní fond', 'Český dluhopisový', 'Bříza smíšený', 'Růstový fond']],
    ['windows-1250', ['Olcha Małych Spółek', 'Brzoza Pieniężny', 'Zrównoważony']],
    ['iso-8859-2', ['Olcha Małych Spółek', 'Średnich Spółek', 'Oszczędnościowy']],
    ['windows-1250', ['Éger Tőkevédett Alap', 'Nyír Feltörekvő Részvény', 'Kötvény']],
    ['windows-1250', ['Arin Acţiuni', 'Mesteacăn Obligaţiuni', 'Piaţă monetară']],
    ['windows-1251', ['Елша Балансиран фонд', 'Бреза Облигации']],
    ['windows-1253', ['Κλήθρα Μετοχικό Εσωτερικού', 'Σημύδα Ομολογιακό']],
    ['windows-1254', ['Kızılağaç Portföy Değişken Fon', 'Huş Borçlanma Araçları']],
    ['windows-1257', ['Alksnis akcijų fondas', 'Beržas išsivysčiusių rinkų', 'Mažos rizikos']],
    ['windows-1257', ['Alksnis Sabalansētais plāns', 'Bērzs Obligāciju fonds']],
  ])('%s is recognised in %j', async (page, names) => {
    expect(await namesIn(page, names)).toEqual(names);
  });

  test.each([
    ['windows-1252', ['Høj Rente', 'Vækst Miljø', 'Første Børs']],
    ['windows-1252', ['Elri Verðbréfasjóður', 'Eignastýring', 'Þróun']],
    ['windows-1252', ['Ações Europa', 'Obrigações', 'Poupança Nº 1']],
    ['windows-1252', ['Lepp Võlakirjafond', 'Põhja Aktsiad', 'Société']],
    ['windows-1252', ['Fund¹ £ Hedged', 'Growth³ ±5%', 'Bond² ¥', 'Liquidità Più', 'Crèdit Andorrà']],
    ['windows-1252', ['SOCIÉTÉ GÉNÉRALE', 'GRÖßE', 'ESPAÑA', 'SMÅBOLAG']],
    ['macintosh', ['Société Générale', 'Vermögen Zürich', 'España']],
    ['cp850', ['Société Générale', 'Vermögen Zürich', 'España']],
  ])('%s stays Western in %j', async (page, names) => {
    expect(await namesIn(page, names)).toEqual(names);
  });

  test('a web page is read in the code page that it names', async () => {
    const html = `<meta charset="windows-1250"><table><tr><td>${LU}<td>Česko</table>`;
    expect((await read(iconv.encode(html, 'windows-1250'))).texts).toEqual([[LU, 'Česko']]);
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
