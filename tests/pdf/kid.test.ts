import { describe, expect, it } from 'vitest';
import { ISIN, type KidOptions, MANUFACTURER, NAME, OTHER_ISINS, writeKid } from './kid';
import { KID_TEXTS, type KidTexts } from './kid-texts';
import { readDocument, readDocuments } from './read-paper';

const read = async (options: KidOptions) => readDocument(await writeKid(options));
const english = (changes: Partial<KidTexts>) => ({ ...KID_TEXTS.eng, ...changes });
const COSTS = { entry: 0, exit: 0, ongoing: 1.45, transaction: 0.11, performance: 0 };

const everything = (language: string, texts: KidTexts) => ({
  '00030': ISIN,
  '00050': NAME,
  '00010': MANUFACTURER,
  '00120': language,
  '00060': 'EUR',
  '00070': '2026-03-03',
  '01090': '4',
  '01120': '5',
  '02220': '10000',
  '02100': '-47.1%',
  '02010': '-19.8%',
  '02040': '5.4%',
  '02070': '35.8%',
  '02120': '-15.0%',
  '02030': '-1.4%',
  '02060': '5.7%',
  '02090': '10.8%',
  '03010': '3.00%',
  '03020': '0.00%',
  '03030': '0.00%',
  '03060': '1.45%',
  '03080': '0.11%',
  '03095': '0.00%',
  '04030': texts.investor[1],
  '04040': texts.objective[1],
});

describe.each(Object.entries(KID_TEXTS))('a KID in %s', (language, texts) => {
  it.each<[string, KidOptions]>([
    ['in one column', {}],
    ['in two columns, with labels in the middle of their rows', { layout: 'columns', middle: true }],
    ['with headings in the margin, drawn in pieces and out of order', { layout: 'margin', scattered: true }],
  ])('gives every fact %s', async (_, options) => {
    const { kind, values } = await read({ ...options, texts });
    expect(kind).toBe('KID');
    expect(values).toEqual(everything(language, texts));
  });
});

describe('a KID', () => {
  it('keeps the page and the words of each fact', async () => {
    const { facts } = await read({});
    expect(facts['00030']).toMatchObject({ page: 1, quote: `ISIN: ${ISIN}`, target: { standard: 'ept', id: '00030' } });
    expect(facts['01090']).toMatchObject({ page: 2, quote: 'We have classified this product as 4 out of 7' });
    expect(facts['02010']).toMatchObject({ page: 2, quote: 'Unfavourable: -19.8%' });
    expect(facts['03080']?.quote).toMatch(/^Transaction costs: 0.11% of the value .* EUR 11$/);
  });

  it.each(['Moderate', 'Transaction costs'])(
    'reads a table that breaks over the page before "%s"',
    async (breakBefore) => {
      const { values, facts } = await read({ breakBefore });
      expect(values).toEqual(everything('eng', KID_TEXTS.eng));
      expect(facts['03080']?.page).toBe(3);
    },
  );

  it('gives a table for each KID in the file, in its own language', async () => {
    const paper = await writeKid({});
    await writeKid({ texts: KID_TEXTS.deu, isin: OTHER_ISINS[0], riskClass: 2 }, paper);
    const documents = await readDocuments(paper);
    expect(documents.map(({ values }) => [values['00030'], values['00120'], values['01090']])).toEqual([
      [ISIN, 'eng', '4'],
      [OTHER_ISINS[0], 'deu', '2'],
    ]);
    expect(documents[1].facts['00030']?.page).toBe(3);
  });

  it('does not take the date of a law for its own', async () => {
    const { values } = await read({ texts: english({ dated: 'Authorised under the law of 17 December 2010.' }) });
    expect(values['00070']).toBeUndefined();
  });

  it('reads its date month first when another date proves that order', async () => {
    const { values } = await read({ texts: english({ dated: 'Launched 12/31/2019. Date of production: 02/03/2026' }) });
    expect(values['00070']).toBe('2026-02-03');
  });

  it.each([
    ['The fund is denominated in euro.', 'EUR'],
    ['The base currency of the fund is the euro.', 'EUR'],
    ['The base currency of the fund is USD.', undefined],
  ])('takes the currency of the example only if something bears it out: %s', async (sentence, currency) => {
    const { values } = await read({ name: 'Marram Bay Global Equity', texts: english({ term: ['Term', sentence] }) });
    expect(values['00060']).toBe(currency);
  });

  it.each([
    ['It has no end date.', undefined],
    ['If it is shown in another currency than yours, be aware of currency risk.', undefined],
    ['Be aware of currency risk.', expect.stringMatching(/Only the example investment/)],
    ['It buys bonds worth USD 5m.', expect.stringMatching(/Only the example investment/)],
  ])('asks about the currency of the example only if something speaks against it: %s', async (sentence, hold) => {
    const { values, facts } = await read({ name: 'Marram Bay Global', texts: english({ term: ['Term', sentence] }) });
    expect([values['00060'], facts['00060']?.hold]).toEqual(['EUR', hold]);
  });

  it('prefers the stated currency of the class to that of the example', async () => {
    const { values } = await read({
      texts: english({ term: ['Term', 'Your shares will be denominated in US dollars.'] }),
    });
    expect(values['00060']).toBe('USD');
  });
});

describe('the scenarios of a KID', () => {
  it('are marked as after an entry cost when there is one, and only then', async () => {
    const { facts } = await read({});
    expect(facts['02060']?.afterEntryCost).toEqual({ entryCost: '0.03', years: '5' });
    expect(facts['02040']?.afterEntryCost).toEqual({ entryCost: '0.03', years: '1' });
    expect((await read({ costs: COSTS })).facts['02060']).toMatchObject({ afterEntryCost: undefined });
  });

  it('cannot be converted when the entry cost cannot be read', async () => {
    const texts = english({ entry: ['Entry costs', 'Ask your adviser.'] });
    const { values, facts } = await read({ texts, amounts: { entry: '' } });
    expect([values['03010'], facts['02060']?.afterEntryCost]).toEqual([undefined, {}]);
  });

  it('cannot be converted when the total costs leave the entry cost out', async () => {
    const texts = english({ costs: `${KID_TEXTS.eng.costs}\nTotal costs EUR 156` });
    expect((await read({ texts })).facts['02060']?.afterEntryCost).toEqual({});
  });

  it.each(['–', '-\u00A0'])('may have "%s" for a minus sign', async (minus) => {
    expect((await read({ minus })).values).toMatchObject({ '02100': '-47.1%', '02030': '-1.4%' });
  });

  it('may stand over their amounts', async () => {
    expect((await read({ ratesFirst: true })).values).toEqual(everything('eng', KID_TEXTS.eng));
  });

  it('have a middle column for half the holding period', async () => {
    const horizons = [
      { years: 1, returns: [-40, -20, 4, 30] },
      { years: 5, returns: [-14, -3, 5, 12] },
      { years: 10, returns: [-9, -1, 6, 9] },
    ];
    const { values } = await read({ horizons, texts: english({ years: 'ten years' }) });
    expect(values).toMatchObject({ '01120': '10', '02010': '-20.0%', '02020': '-3.0%', '02030': '-1.0%' });
  });

  it.each([
    ['1 year', '1'],
    ['3 months', '0.25'],
    ['30 days', '0.0822'],
  ])('have one column for a holding period of %s', async (period, years) => {
    const horizons = [{ years: Number(years), returns: [-1.2, -0.3, 0.4, 0.9] }];
    const { values } = await read({ horizons, texts: english({ years: period }) });
    expect(values).toMatchObject({ '01120': years, '02120': '-1.2%', '02090': '0.9%', '03020': '0.00%' });
    expect(values['02100']).toBeUndefined();
  });

  it('are known by their place when one name is misspelt', async () => {
    const { values } = await read({
      texts: english({ scenarios: ['Stress', 'Unfavourable', 'Modrate', 'Favourable'] }),
    });
    expect(values['02060']).toBe('5.7%');
  });

  it('are known by their names when the order is reversed', async () => {
    const horizons = [{ years: 5, returns: [10.8, 5.7, -1.4, -15] }];
    const { values } = await read({ horizons, texts: english({ scenarios: KID_TEXTS.eng.scenarios.toReversed() }) });
    expect(values).toMatchObject({ '02120': '-15.0%', '02090': '10.8%' });
  });
});

describe('the costs of a KID', () => {
  const performance = (description: string) => english({ performance: ['Performance fees', description] });

  it('take the amount, never the share of outperformance', async () => {
    const texts = performance('20% of any return above the benchmark.');
    const { values } = await read({ texts, costs: { ...COSTS, performance: 0.37 } });
    expect(values).toMatchObject({ '03095': '0.37%', '03090': 'Y' });
  });

  it('have no performance cost when only the share of outperformance is given', async () => {
    const { values } = await read({
      texts: performance('2% of any return above the benchmark.'),
      amounts: { performance: '' },
    });
    expect(values['03095']).toBeUndefined();
  });

  it('pick the rate that the amount confirms', async () => {
    const texts = performance('15% of the return above 4%. Over five years this cost 0.4% a year.');
    expect((await read({ texts, amounts: { performance: 'EUR 41' } })).values['03095']).toBe('0.4%');
  });

  it.each([
    ['entry', '3.09% of the price of a share, which is # of what you pay.', '03010', '3.00%'],
    ['ongoing', 'These costs, with a fee of 1.35%, are # of the value of your investment per year.', '03060', '1.45%'],
  ] as const)('pick the right one of two rates that are close: %s', async (cost, description, id, rate) => {
    const { values } = await read({ texts: english({ [cost]: [KID_TEXTS.eng[cost][0], description] }) });
    expect(values[id]).toBe(rate);
  });

  it('do not take a figure that ends a description for the cost', async () => {
    const texts = performance('A fifth of any return that the fund makes above a hurdle of\n4%');
    expect((await read({ texts, amounts: { performance: '' } })).values['03095']).toBeUndefined();
  });

  it('are not nil because a yearly cost does not apply to something', async () => {
    const texts = english({ ongoing: ['Management fees', 'They do not apply to cash, and come to # a year.'] });
    expect((await read({ texts, amounts: { ongoing: '' } })).values['03060']).toBe('1.45%');
  });

  it('are left out when rate and amount disagree', async () => {
    const { values, leftOut } = await read({ amounts: { ongoing: 'EUR 15' } });
    expect([values['03060'], leftOut]).toEqual([undefined, expect.stringMatching(/page 2: .*1\.45%.*EUR 15/)]);
  });

  it('are worked out from an amount alone, unless an entry cost blurs what that is a share of', async () => {
    const texts = english({ transaction: ['Transaction costs', 'The costs of buying and selling investments.'] });
    expect((await read({ texts })).values['03080']).toBe('0.11%');
    const { values, leftOut } = await read({ texts, amounts: { ongoing: 'EUR 141' } });
    expect([values['03080'], leftOut]).toEqual([undefined, expect.stringMatching(/only an amount/)]);
  });

  it('are nil where "we do not charge" has no amount', async () => {
    expect((await read({ amounts: { exit: '' } })).values['03020']).toBe('0.00%');
  });

  it('give an exit cost for the first year only, as the table does', async () => {
    const texts = english({ exit: ['Exit costs', '# of your investment before it is paid out to you.'] });
    const { values } = await read({ texts, costs: { ...COSTS, exit: 1 } });
    expect([values['03030'], values['03020']]).toEqual(['1.00%', undefined]);
  });

  it.each([
    ['3 months', 'per year', 'EUR 36', '1.45%'],
    ['1 day to 1 month', 'per year', 'EUR 0.40', '1.45%'],
    ['3 months', 'over 3 months', 'EUR 145', undefined],
    ['30 days', 'per year', 'EUR 0', undefined],
  ])('of a holding period of %s, given %s with %s, are %s', async (years, per, ongoing, rate) => {
    const texts = english({ years, ongoing: ['Management fees', `# of the value of your investment ${per}.`] });
    expect((await read({ texts, costs: COSTS, amounts: { ongoing } })).values['03060']).toBe(rate);
  });

  it('give the highest entry charge although the example counts none of it', async () => {
    expect((await read({ amounts: { entry: 'EUR 0' } })).values['03010']).toBe('3.00%');
  });

  it('are left out, not nil, when a charge that may be made has no amount', async () => {
    const texts = english({ exit: ['Exit costs', 'If you trade often, we may charge up to 2% of your investment.'] });
    const { values, leftOut } = await read({ texts });
    expect([values['03030'], leftOut]).toEqual([undefined, expect.stringMatching(/but EUR 0 as its amount/)]);
  });

  it.each([
    ['EUR 475', '4.75%'],
    ['EUR 485', undefined],
  ])('give an entry cost that is only an amount if its rate is round: %s', async (entry, rate) => {
    const texts = english({ entry: ['Entry costs', 'This is the most that you pay when you invest.'] });
    expect((await read({ texts, amounts: { entry } })).values['03010']).toBe(rate);
  });

  it('are nil where a word stands for the amount', async () => {
    const texts = english({ entry: ['Entry costs', 'This is the most that you pay when you invest.'] });
    expect((await read({ texts, amounts: { entry: 'None' } })).values['03010']).toBe('0.00%');
  });

  it('may name the row of ongoing costs like its group', async () => {
    const texts = english({ ongoing: ['Ongoing costs', '# a year, as in the last accounts.'] });
    expect((await read({ texts })).values).toMatchObject({ '03060': '1.45%', '03080': '0.11%' });
  });

  it('may be negative for transactions', async () => {
    expect(
      (await read({ costs: { ...COSTS, transaction: -0.02 }, amounts: { transaction: '-2 EUR' } })).values['03080'],
    ).toBe('-0.02%');
  });

  it('are known by the law’s sentence when a label is unusual', async () => {
    const { values } = await read({ texts: english({ ongoing: ['Running the fund', KID_TEXTS.eng.ongoing[1]] }) });
    expect(values).toMatchObject({ '03060': '1.45%', '03080': '0.11%', '03020': '0.00%' });
  });
});
