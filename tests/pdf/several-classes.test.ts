import { describe, expect, it } from 'vitest';
import { readPdf } from '@/lib/read/pdf/read-pdf';
import { ISIN, OTHER_ISINS } from './kid';
import { Paper } from './paper';
import { readDocuments } from './read-paper';

const [SECOND, THIRD] = OTHER_ISINS;
const FUND = 'Marram Bay Global Equity';

/** Each panel has its heading first, and then its rows. */
async function factsheet(title: string, ...panels: [string, ...string[][]][]) {
  const paper = await Paper.blank();
  paper.paragraph(title, { size: 18 });
  for (const [heading, ...rows] of panels) {
    paper.paragraph(heading, { size: 10, bold: true });
    for (const row of rows) paper.row(row.map((text, at) => ({ x: 40 + 170 * at, width: 160, text })));
  }
  return paper;
}

const classesOf = async (...content: Parameters<typeof factsheet>) =>
  (await readDocuments(await factsheet(...content))).map(({ values }) => values);

const ABOUT_FUND: [string, ...string[][]] = ['Facts', ['Domicile', 'Ireland'], ['Launch date', '14 March 2011']];

describe('a factsheet that labels several ISINs', () => {
  it('is about the class that its title names, with no fee of another', async () => {
    const classes = await classesOf(`${FUND} A Hedged`, [
      ...ABOUT_FUND,
      ['ISIN class A', ISIN],
      ['ISIN class A Hedged', SECOND],
      ['Ongoing charges class A', '1.45%'],
      ['Ongoing charges A Hedged', '1.50%'],
    ]);
    expect(classes).toEqual([
      {
        OFST020000: SECOND,
        Name: `${FUND} A Hedged`,
        Domicile: 'Ireland',
        'Launch date': '2011-03-14',
        'Ongoing charges': '1.50%',
      },
    ]);
  });

  it('is about the class whose ISIN needs no name', async () => {
    const classes = await classesOf(FUND, [...ABOUT_FUND, ['ISIN', ISIN]], ['Also', ['ISIN class I', SECOND]]);
    expect(classes).toEqual([{ OFST020000: ISIN, Name: FUND, Domicile: 'Ireland', 'Launch date': '2011-03-14' }]);
  });

  it('is not about the class whose name is only a word of the fund’s', async () => {
    const classes = await classesOf('Marram Bay EUR Bond Fund', [
      ...ABOUT_FUND,
      ['ISIN EUR', ISIN],
      ['ISIN USD', SECOND],
    ]);
    expect(classes.map((it) => [it.OFST020000, it['Launch date']])).toEqual([
      [ISIN, undefined],
      [SECOND, undefined],
    ]);
  });

  it('gives each class the facts of its panel, and of the rest only the fund’s', async () => {
    const classes = await classesOf(
      FUND,
      ABOUT_FUND,
      ['Retail', ['Currency', 'GBP'], ['ISIN', ISIN], ['Ongoing charges', '1.45%']],
      ['Institutional', ['Currency', 'USD'], ['ISIN', SECOND], ['Ongoing charges', '0.75%']],
    );
    const common = { 'Fund name': FUND, Domicile: 'Ireland' };
    expect(classes).toEqual([
      { ...common, OFST020000: ISIN, Currency: 'GBP', 'Ongoing charges': '1.45%' },
      { ...common, OFST020000: SECOND, Currency: 'USD', 'Ongoing charges': '0.75%' },
    ]);
  });

  it('shares out fields that hold a value for each class', async () => {
    const classes = await classesOf(FUND, [
      ...ABOUT_FUND,
      ['ISIN (Acc / Inc)', `${ISIN} / ${SECOND}`],
      ['Ongoing charge (Acc / Inc)', '0.85% / 0.87%'],
    ]);
    expect(classes.map((it) => [it.OFST020000, it['Ongoing charge'], it['Launch date']])).toEqual([
      [ISIN, '0.85%', undefined],
      [SECOND, '0.87%', undefined],
    ]);
  });

  it('reads a column for each class', async () => {
    const classes = await classesOf(FUND, ABOUT_FUND, [
      'Classes',
      ['ISIN', ISIN, SECOND],
      ['Management fee', '1.10%', '0.50%'],
      ['Entry charge', '', '2.00%'],
    ]);
    expect(classes.map((it) => [it.OFST020000, it['Management fee'], it.Domicile])).toEqual([
      [ISIN, '1.10%', 'Ireland'],
      [SECOND, '0.50%', 'Ireland'],
    ]);
    expect(classes[0]).not.toHaveProperty('Entry charge');
  });

  it('takes its own row from a table of classes', async () => {
    const classes = await classesOf(
      FUND,
      ['Facts', ['ISIN', SECOND], ['Domicile', 'Ireland']],
      ['Classes', ['ISIN', 'Currency', 'Ongoing charges'], [ISIN, 'EUR', '1.45%'], [SECOND, 'USD', '0.75%']],
    );
    expect(classes).toEqual([
      { OFST020000: SECOND, Name: FUND, Domicile: 'Ireland', Currency: 'USD', 'Ongoing charges': '0.75%' },
    ]);
  });

  it('is refused when they are holdings, or nothing tells them apart', async () => {
    const holding = (isin: string): [string, ...string[][]] => [
      'Acme',
      ['ISIN', isin],
      ['Currency', 'EUR'],
      ['Domicile', 'France'],
      ['Weight', '4.1%'],
    ];
    const papers = [
      await factsheet(FUND, holding(SECOND), holding(THIRD)),
      await factsheet(FUND, [
        ...ABOUT_FUND,
        ['ISIN', ISIN],
        ['Currency', 'EUR'],
        ['ISIN', SECOND],
        ['Currency', 'USD'],
      ]),
    ];
    for (const paper of papers) {
      await expect(readPdf(await paper.save())).rejects.toMatchObject({ kind: 'no_isin_column' });
    }
  });
});
