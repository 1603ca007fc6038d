import { describe, expect, it } from 'vitest';
import { layOut } from '@/lib/read/pdf/layout';
import { ISIN } from './kid';
import { KID_TEXTS } from './kid-texts';
import { Paper } from './paper';
import { readDocument } from './read-paper';

const { purpose, what, risks, costs, composition, howLong, scenarios } = KID_TEXTS.eng;

const AFTER_ONE = [
  ['EUR 5,290', '-47.1%'],
  ['EUR 8,020', '-19.8%'],
  ['EUR 10,540', '5.4%'],
  ['EUR 13,580', '35.8%'],
];
const AFTER_FIVE = [
  ['EUR 4,440', '-15.0%'],
  ['EUR 9,320', '-1.4%'],
  ['EUR 13,190', '5.7%'],
  ['EUR 16,700', '10.8%'],
];
const RETURNS = { '02100': '-47.1%', '02070': '35.8%', '02120': '-15.0%', '02030': '-1.4%', '02090': '10.8%' };

/** A KID whose tables have these rows, in columns of equal width. */
async function read(scenarioRows: string[][], costRows: string[][] = []) {
  const paper = await Paper.blank();
  const table = (rows: string[][]) => {
    for (const row of rows) {
      const step = 515 / row.length;
      paper.row(row.map((text, at) => ({ x: 40 + step * at, width: step - 12, text })));
    }
  };
  const terms = ['Recommended holding period: 5 years', 'Example investment: EUR 10,000'];
  for (const text of [purpose, `ISIN: ${ISIN}`, what, risks, ...terms]) paper.paragraph(text);
  table(scenarioRows);
  for (const text of [costs, composition]) paper.paragraph(text);
  table(costRows);
  paper.paragraph(howLong);
  return readDocument(paper);
}

const block = (figures: string[][]) => scenarios.map((name, at) => [name, figures[at].join('\n')]);
const across = (figures: string[][]) => ['If you exit', ...figures.map((cell) => cell.join('\n'))];

describe('the scenarios of a KID', () => {
  it('may have a block for each period', async () => {
    expect((await read([...block(AFTER_ONE), ...block(AFTER_FIVE)])).values).toMatchObject(RETURNS);
  });

  it('may head the columns', async () => {
    expect((await read([['', ...scenarios], across(AFTER_ONE), across(AFTER_FIVE)])).values).toMatchObject(RETURNS);
  });

  it('are left out when two blocks are for the same period, and so for two classes', async () => {
    const { values } = await read([...block(AFTER_FIVE), ...block(AFTER_FIVE)]);
    expect(Object.keys(RETURNS).filter((id) => id in values)).toEqual([]);
  });

  it('may be named at the start of a sentence', async () => {
    const rows = block(AFTER_FIVE).map(([name, figures]) => [`${name}: what you might get back`, figures]);
    expect((await read(rows)).values['02030']).toBe('-1.4%');
  });

  it('are not named by a word of the text beside them', async () => {
    const rows = block(AFTER_FIVE).map((row) => ['favourable', ...row]);
    expect((await read(rows)).values).toMatchObject({ '02120': '-15.0%', '02090': '10.8%' });
  });
});

it('keeps the thousands of sums together where they line up', () => {
  const run = (text: string, x: number, y: number) => ({ text, x, right: x + 4 * text.length, y, size: 8, style: '' });
  const runs = [run('4', 94, 0), run('110 EUR', 100, 0), run('-16,3 %', 100, 10), run('-2,4 %', 100, 20)];
  expect(layOut(runs, 1)[0].phrases.map(({ text }) => text)).toEqual(['4 110 EUR']);
});

describe('the costs of a KID', () => {
  it('may each have their description and amount under their label', async () => {
    const rows = [
      ['Entry costs', 'We charge nothing.', 'EUR 0'],
      ['Management fees', '1.89% of the value of your investment.', 'EUR 189'],
      ['Transaction costs', '0.14% of the value of your investment.', 'EUR 14'],
    ].flatMap(([label, ...rest]) => [[label], rest]);
    expect((await read([], rows)).values).toMatchObject({ '03010': '0.00%', '03060': '1.89%', '03080': '0.14%' });
  });

  it('may have a column of rates beside that of amounts, and are then no yearly impact', async () => {
    const { values, facts } = await read(
      [],
      [
        ['Entry costs', 'The most that you pay.', '5.00%', 'EUR 500'],
        ['Transaction costs', 'An estimate.', '0.14%', 'EUR 13'],
      ],
    );
    expect([values['03010'], facts['03010']?.hold, values['03080']]).toEqual(['5.00%', undefined, '0.14%']);
  });

  it('may have labels that run into their descriptions', async () => {
    const { values } = await read(
      [],
      [
        ['Entry costs We do not charge an entry fee.', ''],
        ['Management fees These come to 1.89% a year.', 'EUR 189'],
        ['Transaction costs Our estimate is 0.14% a year.', 'EUR 14'],
        ['Performance fees We take 20% of any gain above the index.', ''],
      ],
    );
    expect(values).toMatchObject({ '03010': '0.00%', '03060': '1.89%', '03080': '0.14%' });
    expect(values['03095']).toBeUndefined();
  });

  it('keep a description that is set a little lower than its label', async () => {
    const paper = await Paper.blank();
    for (const text of [purpose, `ISIN: ${ISIN}`, what, risks, costs, composition]) paper.paragraph(text);
    paper.put('Management fees', 40, 200);
    paper.put('1.89% of the value of your investment.', 200, 204.5);
    paper.put('Transaction costs', 40, 220);
    paper.put('an estimate, which is 0.14% of your investment.', 200, 224.5);
    expect((await readDocument(paper)).values).toMatchObject({ '03060': '1.89%', '03080': '0.14%' });
  });

  it('are left out when an amount stands beside "we do not charge"', async () => {
    const { values, leftOut } = await read(
      [],
      [
        ['Entry costs', 'We do not charge an entry fee.', 'EUR 525'],
        ['Exit costs', 'We do not charge an exit fee.', 'EUR 0'],
      ],
    );
    expect([values['03010'], leftOut]).toEqual([undefined, expect.stringMatching(/not charged, but prints EUR 525/)]);
  });

  it('take nothing from the row of another cost', async () => {
    const rows = [
      ['Exit costs', 'Ask your adviser.', ''],
      ['Conversion fee', '1.00% of your investment.', 'EUR 100'],
      ['Transaction costs', '0.14% of the value of your investment.', 'EUR 14'],
      ['Performance fees', 'There is no performance fee.', 'EUR 0'],
      ['Carried interest', '0.9% of the value of your investment.', 'EUR 90'],
    ];
    const { values, leftOut } = await read([], rows);
    expect([values['03030'], values['03080'], values['03095']]).toEqual([undefined, '0.14%', undefined]);
    expect(leftOut).toMatch(/Carried interest/);
  });

  it('may have a label that justification has pulled apart', async () => {
    const paper = await Paper.blank();
    for (const text of [purpose, `ISIN: ${ISIN}`, what, risks, costs, composition]) paper.paragraph(text);
    paper.put('Management', 40, 200);
    paper.put('fees', 120, 200);
    paper.put('and other costs', 40, 210);
    paper.put('0.12% of the value of your investment, going by last year.', 140, 210);
    paper.put('0.02% of the value of your investment, which is what it costs', 140, 222);
    paper.put('Transaction costs', 40, 232);
    paper.put('us to buy and sell the investments of the product.', 140, 232);
    expect((await readDocument(paper)).values).toMatchObject({ '03060': '0.12%', '03080': '0.02%' });
  });
});
