import { describe, expect, it } from 'vitest';
import { ISIN } from './kid';
import { KID_TEXTS } from './kid-texts';
import { Paper } from './paper';
import { readDocument } from './read-paper';

const { purpose, what, risks, costs, composition, howLong, scenarios } = KID_TEXTS.eng;

type Column = [amount: string, rate: string][];
type Draw = (paper: Paper, cell: Column[number], x: number, y: number) => void;

const ONE: Column = [
  ['EUR 5,290', '-47.1%'],
  ['EUR 8,020', '-19.8%'],
  ['EUR 10,540', '5.4%'],
  ['EUR 13,580', '35.8%'],
];
const FIVE: Column = [
  ['EUR 4,440', '-15.0%'],
  ['EUR 9,320', '-1.4%'],
  ['EUR 13,190', '5.7%'],
  ['EUR 16,700', '10.8%'],
];
const FIELDS = [
  ['02100', '02010', '02040', '02070'],
  ['02120', '02030', '02060', '02090'],
];
const NONE = [undefined, undefined, undefined, undefined];

const ratesOf = (column: Column) => column.map(([, rate]) => rate);
const reprinted = (column: Column, print: (rate: string) => string): Column =>
  column.map(([amount, rate]) => [amount, print(rate)]);
const unsigned = (column: Column) => reprinted(column, (rate) => rate.replace('-', ''));

const stacked: Draw = (paper, [amount, rate], x, y) => {
  paper.put(amount, x, y);
  paper.put(rate, x, y + 10);
};

/** The returns after one year and after five, with "held" before those that are. */
async function read(columns: Column[], { draw = stacked, entry = 0 } = {}) {
  const paper = await Paper.blank();
  const terms = ['Recommended holding period: 5 years', 'Example investment: EUR 10,000'];
  for (const text of [purpose, `ISIN: ${ISIN}`, what, risks, ...terms]) paper.paragraph(text);
  for (const [row, name] of scenarios.entries()) {
    paper.y += 26;
    paper.put(name, 40, paper.y);
    for (const [at, column] of columns.entries()) draw(paper, column[row], 250 + 130 * at, paper.y);
  }
  paper.y += 60;
  for (const text of [costs, composition]) paper.paragraph(text);
  for (const [label, percent] of Object.entries({ 'Entry costs': entry, 'Exit costs': 0 })) {
    const cells = [label, `${percent}.00% of your investment.`, `EUR ${100 * percent}`];
    paper.row(cells.map((text, at) => ({ x: 40 + 170 * at, width: 160, text })));
  }
  paper.paragraph(howLong);
  const { values, facts, leftOut } = await readDocument(paper);
  const [one, five] = FIELDS.map((ids) => ids.map((id) => (facts[id]?.hold ? `held ${values[id]}` : values[id])));
  return { one, five, facts, leftOut };
}

const EVERY_RETURN = { one: ratesOf(ONE), five: ratesOf(FIVE) };
const LOSSES_HELD = {
  one: ['held -47.1%', 'held -19.8%', '5.4%', '35.8%'],
  five: ['held -15.0%', 'held -1.4%', '5.7%', '10.8%'],
};

describe('a minus sign', () => {
  it.each(['($1)%', '$1-%'])('may be printed as %s in a cell', async (shape) => {
    const columns = [ONE, FIVE].map((column) => reprinted(column, (rate) => rate.replace(/-(.*)%/, shape)));
    const result = await read(columns);
    expect(result).toMatchObject(EVERY_RETURN);
    expect(result.facts['02030']?.quote).toBe(`Unfavourable: ${shape.replace('$1', '1.4')}`);
  });

  it('that is missing from the text is taken from the amount, and held', async () => {
    const result = await read([unsigned(ONE), unsigned(FIVE)]);
    expect(result).toMatchObject(LOSSES_HELD);
    expect(result.facts['02030']).toMatchObject({
      quote: 'Unfavourable: 1.4%',
      hold: expect.stringMatching(/^No minus sign could be read/),
    });
  });

  it('that stands apart from its figure is borne out by the amount, and held', async () => {
    const draw: Draw = (paper, [amount, rate], x, y) => {
      if (rate.startsWith('-')) paper.put('-', x - 12, y + 10);
      stacked(paper, [amount, rate.replace('-', '')], x, y);
    };
    expect(await read([ONE, FIVE], { draw })).toMatchObject(LOSSES_HELD);
  });

  it('is not made of a dash in the cell before', async () => {
    const draw: Draw = (paper, cell, x, y) => {
      paper.put('-', x - 12, y + 10);
      stacked(paper, cell, x, y);
    };
    expect(await read([ONE, FIVE], { draw })).toMatchObject(EVERY_RETURN);
  });

  it('is not guessed where the amount fits either sign, or neither', async () => {
    const one = unsigned(ONE).with(1, ['EUR 8,020', '12.0%']).with(2, ['EUR 10,000', '0.1%']);
    expect((await read([one, unsigned(FIVE)])).one).toEqual(['held -47.1%', undefined, undefined, '35.8%']);
  });

  it('is not given to a gain that the entry cost takes under the investment', async () => {
    const { one } = await read([unsigned(ONE).with(2, ['EUR 9,750', '0.5%']), unsigned(FIVE)], { entry: 3 });
    expect(one[2]).toBeUndefined();
  });

  it.each<Column[number]>([
    ['EUR 9,990', '0.1%'],
    ['EUR 10,010', '-0.1%'],
    ['EUR 9,460', '5.4%'],
  ])('that disagrees with its amount leaves the return out: %s, %s', async (...cell) => {
    expect((await read([ONE.with(2, cell), FIVE])).one).toEqual(['-47.1%', '-19.8%', undefined, '35.8%']);
  });
});

describe('a return that does not compound to its amount', () => {
  const misprinted = FIVE.with(2, ['EUR 13,190', '7.5%']);

  it('is left out, and named, when the rest of its column does', async () => {
    const { five, leftOut } = await read([ONE, misprinted]);
    expect(five).toEqual(['-15.0%', '-1.4%', undefined, '10.8%']);
    expect(leftOut).toMatch(/does not compound/);
  });

  it('is left out when another does not either', async () => {
    const { five } = await read([ONE, misprinted.with(3, ['EUR 16,700', '18.0%'])]);
    expect(five).toEqual(['-15.0%', '-1.4%', undefined, undefined]);
  });
});

describe('the columns of scenarios', () => {
  const cumulative: Column = [
    ['EUR 4,440', '-55.6%'],
    ['EUR 9,990', '-0.1%'],
    ['EUR 13,190', '31.9%'],
    ['EUR 16,700', '67.0%'],
  ];

  it('may be in another order, if their amounts prove it', async () => {
    expect(await read([FIVE, ONE])).toMatchObject(EVERY_RETURN);
  });

  it('give nothing for returns that are not annualised, which look like those of one year', async () => {
    expect(await read([cumulative])).toMatchObject({ one: NONE, five: NONE });
    expect(await read([ONE, cumulative])).toMatchObject({ one: ratesOf(ONE), five: NONE });
  });

  it('may have a cell that says "n/a"', async () => {
    expect(await read([ONE.with(0, ['n/a', 'n/a']), FIVE])).toMatchObject({
      one: [undefined, '-19.8%', '5.4%', '35.8%'],
      five: ratesOf(FIVE),
    });
  });

  it('give nothing when a row has one rate that stands in no column', async () => {
    const draw: Draw = (paper, cell, x, y) => stacked(paper, cell, cell === FIVE[0] ? x - 65 : x, y);
    expect(await read([ONE.with(0, ['', '']), FIVE], { draw })).toMatchObject({ one: NONE, five: NONE });
  });

  it('may be a little off each other’s baseline', async () => {
    const draw: Draw = (paper, cell, x, y) => stacked(paper, cell, x, x > 250 ? y + 3.5 : y);
    expect(await read([ONE, FIVE], { draw })).toMatchObject(EVERY_RETURN);
  });

  it('may have per cent signs that stand apart', async () => {
    const draw: Draw = (paper, [amount, rate], x, y) => {
      paper.put(amount, x, y);
      paper.put(rate.replace('%', ''), x + 25, y + 10, { flushRight: true });
      paper.put('%', x + 34, y + 10);
    };
    expect(await read([ONE, FIVE], { draw })).toMatchObject(EVERY_RETURN);
  });

  it('are checked against amounts on the line of their rates', async () => {
    const draw: Draw = (paper, [amount, rate], x, y) => {
      paper.put(amount, x, y);
      paper.put(rate, x + 55, y);
    };
    expect(await read([ONE, FIVE.with(2, ['EUR 13,190', '7.5%'])], { draw })).toMatchObject({
      one: ratesOf(ONE),
      five: ['-15.0%', '-1.4%', undefined, '10.8%'],
    });
  });
});
