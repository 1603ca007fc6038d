import { expect, it } from 'vitest';
import { ISIN } from './kid';
import { KID_TEXTS } from './kid-texts';
import { Paper } from './paper';
import { readDocument } from './read-paper';

const texts = KID_TEXTS.eng;
const COSTS = [
  ['Entry costs', '3.00% of the sum.', 'EUR 300'],
  ['Management fees', '1.45% a year.', 'EUR 145'],
  ['Transaction costs', '0.11% a year.', 'EUR 40'],
];
/** Its rates stand level with those of the scenarios. */
const OVER_TIME = [
  ['Costs over time', 'After 1 year', 'After 5 years'],
  ['Total costs', 'EUR 456', 'EUR 1,370'],
  ['Annual cost impact', '4.6%', '2.3%'],
  ['Return before costs', '10.0%', '8.0%'],
  ['Return after costs', '5.4%', '5.7%'],
];
const RETURNS = ['EUR 4,440\n-15.0%', 'EUR 9,320\n-1.4%', 'EUR 13,190\n5.7%', 'EUR 16,700\n10.8%'];

/** A KID whose second page has the risks to the left of `gutter` and the costs to its right. */
async function read(gutter: number) {
  const paper = await Paper.blank();
  for (const text of [texts.purpose, `ISIN: ${ISIN}`, texts.what]) paper.paragraph(text);
  const column = (x: number, width: number, rows: string[][]) => {
    paper.y = 50;
    for (const row of rows) {
      const step = width / row.length;
      paper.row(row.map((text, at) => ({ x: x + step * at, width: step - 8, text, size: 6 })));
    }
  };
  const prose = Array.from({ length: 20 }, () => [texts.investor[1]]);
  const terms = ['Recommended holding period: 5 years', 'Example investment: EUR 10,000'];
  const scenarios = texts.scenarios.map((name, at) => [name, RETURNS[at]]);
  paper.newPage();
  column(40, gutter - 50, [[texts.risks], ...terms.map((it) => [it]), ...scenarios, ...prose]);
  column(gutter, 555 - gutter, [[texts.costs], ...OVER_TIME, [texts.composition], ...COSTS, [texts.howLong], ...prose]);
  return readDocument(paper);
}

it.each([235, 300, 365])('reads and checks the tables of a page whose second column starts at %i', async (gutter) => {
  const { values, leftOut } = await read(gutter);
  expect(values).toMatchObject({ '02120': '-15.0%', '02090': '10.8%', '03010': '3.00%', '03060': '1.45%' });
  expect([values['03080'], leftOut]).toEqual([undefined, expect.stringMatching(/0\.11%.*EUR 40/)]);
});
