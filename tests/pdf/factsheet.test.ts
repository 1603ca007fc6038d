import { describe, expect, it } from 'vitest';
import { ISIN, NAME, OTHER_ISINS } from './kid';
import { Paper } from './paper';
import { readDocument, readDocuments } from './read-paper';

/** Labels flush left and values flush right, in a panel 230 points wide. */
function panel(paper: Paper, x: number, y: number, rows: string[][]) {
  paper.y = y;
  for (const [label, value] of rows) {
    paper.row([
      { x, width: 115, text: label },
      { x: x + 125, width: 105, text: value, flushRight: true },
    ]);
  }
}

async function factsheet(...panels: string[][][]) {
  const paper = await Paper.blank();
  paper.paragraph(NAME, { size: 18 });
  for (const [index, rows] of panels.entries()) panel(paper, 40 + 280 * index, 100, rows);
  return paper;
}

const valuesOf = async (...rows: string[][]) => (await readDocument(await factsheet([['ISIN', ISIN], ...rows]))).values;

describe('a factsheet', () => {
  it('gives the labelled facts of panels side by side, with wrapped labels and values', async () => {
    const paper = await factsheet(
      [
        ['ISIN', ISIN],
        ['Share class currency', 'EUR'],
        ['Management company', 'Marram Bay Fund Management S.A.'],
        ['Launch date of the share class in this country', '17 March 2010'],
      ],
      [
        ['Fund domicile', 'Luxembourg'],
        ['Ongoing charges (as of 31.12.2025)*', '1,45 % p.a.'],
        ['Entry charge', 'max. 3%'],
        ['Benchmark', '4.2%'],
      ],
    );
    const { kind, values, facts } = await readDocument(paper);
    expect(kind).toBe('factsheet');
    expect(values).toEqual({
      OFST020000: ISIN,
      Name: NAME,
      'Share class currency': 'EUR',
      'Management company': 'Marram Bay Fund Management S.A.',
      'Launch date of the share class in this country': '2010-03-17',
      'Fund domicile': 'Luxembourg',
      'Ongoing charges': '1.45%',
      'Entry charge (maximum)': '3%',
    });
    expect(facts['Fund domicile']).toEqual({ page: 1, quote: 'Fund domicile: Luxembourg' });
  });

  it('reads values under their labels and after a colon, without footnote marks', async () => {
    const paper = await factsheet();
    for (const [index, [label, value]] of [
      ['Fondswährung', 'CHF'],
      ['Auflagedatum', '01.02.2015'],
      ['Laufende Kosten', '0,18 %'],
    ].entries()) {
      paper.put(label, 40 + 110 * index, 100);
      paper.put(value, 40 + 110 * index, 112, { size: 10 });
    }
    paper.put('2', 260 + paper.widthOf('Laufende Kosten'), 97, { size: 5 });
    paper.put(`ISIN: ${ISIN} | Fondsdomizil: Schweiz`, 40, 150);
    expect((await readDocument(paper)).values).toMatchObject({
      OFST020000: ISIN,
      Fondswährung: 'CHF',
      Auflagedatum: '2015-02-01',
      'Laufende Kosten': '0.18%',
      Fondsdomizil: 'Schweiz',
    });
  });

  it('prefers the value under a label to a word of the next panel', async () => {
    const paper = await factsheet([['ISIN', ISIN]]);
    paper.put('Base currency', 40, 200, { bold: true });
    paper.put('EUR', 40, 210);
    paper.put('Japan', 320, 204);
    expect((await readDocument(paper)).values['Base currency']).toBe('EUR');
  });

  it('reads a row of values under a row of bold headers, known or not', async () => {
    const paper = await factsheet();
    const row = (texts: string[], bold: boolean) =>
      paper.row(texts.map((text, index) => ({ x: 40 + 130 * index, width: 125, text, bold })));
    row(['Base currency', 'Tax status', 'Investment manager', 'ISIN'], true);
    row(['USD', 'Reporting', 'Marram Bay Management', ISIN], false);
    expect((await readDocument(paper)).values).toEqual({
      OFST020000: ISIN,
      Name: NAME,
      'Base currency': 'USD',
      'Investment manager': 'Marram Bay Management',
    });
  });

  it('reads values after a row of dots or a mere space', async () => {
    const paper = await factsheet();
    for (const text of [
      `ISIN ${ISIN}`,
      'Domicile .......... Ireland',
      'Launch date 25-Sep-2009',
      'Management fee 0.20%',
    ]) {
      paper.paragraph(text);
    }
    expect((await readDocument(paper)).values).toMatchObject({
      Domicile: 'Ireland',
      'Launch date': '2009-09-25',
      'Management fee': '0.20%',
    });
  });

  it('splits fields that hold two facts', async () => {
    const paper = await factsheet([
      ['Valor / ISIN', `9'200'001 / ${ISIN}`],
      ['Currency of fund / share class', 'USD/EUR'],
    ]);
    expect((await readDocument(paper)).values).toMatchObject({
      OFST020000: ISIN,
      Valor: '9200001',
      'Currency of fund': 'USD',
      'Currency share class': 'EUR',
    });
  });

  it('settles a date’s order by the other dates or the language, and else leaves it', async () => {
    const launch = ['Launch date', '03/04/2015'];
    expect((await valuesOf(launch, ['Valuation date', '12/31/2025']))['Launch date']).toBe('2015-03-04');
    expect((await valuesOf(launch, ['Valuation date', '31/12/2025']))['Launch date']).toBe('2015-04-03');
    expect((await valuesOf(['Date de lancement', '03/04/2015']))['Date de lancement']).toBe('2015-04-03');
    expect((await valuesOf(launch))['Launch date']).toBe('03/04/2015');
  });

  it('leaves out a fee that has a figure for each of several classes', async () => {
    const paper = await factsheet([
      ['ISIN', ISIN],
      ['Management fee', '1.20%'],
    ]);
    paper.put('0.60%', 300, 100 + 8 * 1.22 * 1.8 + 4);
    expect((await readDocument(paper)).values).toEqual({ OFST020000: ISIN, Name: NAME });
  });

  it('is about its own ISIN only, not its holdings or other classes', async () => {
    const paper = await factsheet([
      ['ISIN', ISIN],
      ['Other share classes', OTHER_ISINS[0]],
    ]);
    panel(paper, 40, 300, [['ISIN', 'Weight'], ...OTHER_ISINS.map((isin) => [isin, '4.1%'])]);
    panel(paper, 40, 500, [['ISIN', 'Currency'], ...OTHER_ISINS.map((isin) => [isin, 'USD'])]);
    expect((await readDocuments(paper)).map(({ values }) => values)).toEqual([{ OFST020000: ISIN, Name: NAME }]);
  });

  it('finds its ISIN in a table of its listings', async () => {
    const paper = await factsheet([['Domicile', 'Ireland']]);
    panel(paper, 40, 300, [
      ['Stock market', 'ISIN'],
      ['Xetra', ISIN],
      ['Milan', ISIN],
      ['London', ISIN],
    ]);
    expect((await readDocument(paper)).values).toMatchObject({ OFST020000: ISIN, Domicile: 'Ireland' });
  });

  it('does not take the first of its holdings for its name', async () => {
    const paper = await factsheet([['ISIN', ISIN]]);
    paper.row([
      { x: 40, width: 100, text: 'Instrument name', bold: true },
      { x: 200, width: 60, text: 'Weight', bold: true },
    ]);
    paper.row([
      { x: 40, width: 100, text: 'Acme Mining' },
      { x: 200, width: 60, text: '5.1%' },
    ]);
    expect((await readDocument(paper)).values).toEqual({ OFST020000: ISIN, Name: NAME });
  });

  it('does not take the ticker of its index', async () => {
    const index = [
      ['Index name', 'World Shares'],
      ['Index type', 'Net return'],
      ['Bloomberg', 'WSHR'],
    ];
    expect((await readDocument(await factsheet([['ISIN', ISIN]], index))).values.Bloomberg).toBeUndefined();
  });

  it('is one of several when each page has its own ISIN in the same place', async () => {
    const paper = await factsheet([
      ['ISIN', ISIN],
      ['Currency', 'EUR'],
    ]);
    paper.newPage();
    panel(paper, 40, 100, [
      ['ISIN', OTHER_ISINS[0]],
      ['Currency', 'USD'],
    ]);
    expect((await readDocuments(paper)).map(({ values }) => [values.OFST020000, values.Currency])).toEqual([
      [ISIN, 'EUR'],
      [OTHER_ISINS[0], 'USD'],
    ]);
  });
});
