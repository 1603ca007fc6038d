import { describe, expect, it } from 'vitest';
import { ISIN, MANUFACTURER, NAME } from './kid';
import { KID_TEXTS } from './kid-texts';
import { Paper } from './paper';
import { readDocument } from './read-paper';

/** A paragraph, a row of a label and its value, or something drawn. */
type Block = string | [string, string] | ((paper: Paper) => void);

const { purpose, what, risks, costs, composition, objective, investor, transaction } = KID_TEXTS.eng;
const KIID = 'This document provides you with key investor information about this fund.';

async function read(...blocks: Block[]) {
  const paper = await Paper.blank();
  for (const block of blocks) {
    if (typeof block === 'string') paper.paragraph(block);
    else if (Array.isArray(block)) paper.row(block.map((text, index) => ({ x: 40 + 150 * index, width: 140, text })));
    else block(paper);
  }
  return readDocument(paper);
}

const withHead = (...head: Block[]) => read(purpose, ...head, `ISIN: ${ISIN}`, what, risks);
const withProduct = (...product: Block[]) => read(purpose, `ISIN: ${ISIN}`, what, ...product, risks);
const withRisks = (...risk: Block[]) => read(purpose, `ISIN: ${ISIN}`, what, risks, ...risk);
const kiid = (head: Block[], ...rest: Block[]) => read(KIID, ...head, 'Risk and Reward Profile', ...rest);
const title = (text: string) => (paper: Paper) => paper.paragraph(text, { size: 14 });

const scale = () => (paper: Paper) => {
  for (let digit = 1; digit <= 7; digit++) paper.put(String(digit), 25 * digit, paper.y + 6);
};

describe('the top of a KID', () => {
  it('may be a table of labels without colons', async () => {
    const { values } = await withHead(
      ['Product name', NAME],
      ['Manufacturer', MANUFACTURER],
      ['Currency', 'EUR'],
      ['Launch Date:', '15/06/2021'],
      ['Date', '02.03.26'],
    );
    expect(values).toMatchObject({ '00050': NAME, '00010': MANUFACTURER, '00060': 'EUR', '00070': '2026-03-02' });
  });

  it.each(['Marram Bay Bolsa, FI', 'Marram Bay Global -net-', 'Marram Bay 60% Equity'])(
    'gives the whole name %s',
    async (name) => {
      expect((await withHead(`Name: ${name} ISIN: ${ISIN}`)).values['00050']).toBe(name);
    },
  );

  it.each(['Marram Bay Services S.à r.l.', 'Marram Bay UK, Limited'])('gives the whole of %s', async (name) => {
    expect((await withHead(`Manufacturer: ${name} (a member of a group)`)).values['00010']).toBe(name);
  });

  it('does not take its name from a later heading that repeats some of its words', async () => {
    const head = [purpose, 'Product', NAME, MANUFACTURER, `ISIN: ${ISIN}`];
    const { values } = await read(
      ...head,
      what,
      risks,
      title('What happens if\nMarram Bay Fund\nis unable to pay out?'),
    );
    expect(values['00050']).toBe(NAME);
  });

  it('may have headings that are set wide', async () => {
    const wide = (text: string) => (paper: Paper) => {
      let x = 40;
      for (const letter of text.toUpperCase()) {
        paper.put(letter.trim(), x, paper.y + 6);
        x += paper.widthOf(letter) + 2;
      }
      paper.y += 14;
    };
    const { values } = await read(purpose, `ISIN: ${ISIN}`, wide(what), ...investor, wide(risks));
    expect(values['04030']).toBe(investor[1]);
  });

  it('does not end where a line of the opening statement begins like the first question', async () => {
    const { purpose, what, risks } = KID_TEXTS.fra;
    const statement = `${purpose} Elles vous aident à comprendre\nen quoi consiste ce produit et ses risques.`;
    const { values } = await read(statement, `Initiateur : ${MANUFACTURER}`, `ISIN : ${ISIN}`, what, risks);
    expect(values['00010']).toBe(MANUFACTURER);
  });

  it('has no date in that of the launch', async () => {
    expect((await withHead('The fund was launched on 15/06/2021.')).values['00070']).toBeUndefined();
  });

  it('has its date held when it could be that of something else', async () => {
    expect((await withHead('Approved by the regulator on 15/06/2021.')).facts['00070']?.hold).toMatch(/its own/);
    expect((await withHead('15 June 2021')).facts['00070']).toMatchObject({ hold: undefined });
  });
});

describe('the narratives of a KID', () => {
  it.each([
    'The depositary of the fund is Dune Bank.',
    'Currency\nThe fund keeps its books in dollars.',
    'Tax position: The fund pays no tax.',
  ])('end before the note "%s"', async (note) => {
    expect((await withProduct(...investor, note)).values['04030']).toBe(investor[1]);
  });

  it('leave out the notes on the depositary and the reports, and an objective goes on after them', async () => {
    const notes = 'The depositary is J.P. Dune Bank, Lux. Branch. You can get the annual report free of charge.';
    const { values } = await withProduct(...objective, notes, 'Income is reinvested in the fund.', ...investor);
    expect(values['04040']).toBe(`${objective[1]} Income is reinvested in the fund.`);
  });

  it('do not end at a word of a justified line that could be a heading', async () => {
    const justified = (paper: Paper) => {
      paper.put('Term', 40, paper.y + 6);
      paper.row([{ x: 68, width: 400, text: 'deposits are held too.' }]);
    };
    const { values } = await withProduct(...objective, justified, ...investor);
    expect(values['04040']).toBe(`${objective[1]} Term deposits are held too.`);
  });

  it('may open with words that could end their heading', async () => {
    const { purpose, what, risks } = KID_TEXTS.spa;
    const text = 'El producto se dirige a quien pueda soportar pérdidas.';
    const { values } = await read(purpose, ISIN, what, 'Inversor minorista al que va dirigido', text, risks);
    expect(values['04030']).toBe(text);
  });

  it('do not include a heading that repeats their own', async () => {
    const { values } = await withProduct(objective[0], 'Investment objective', objective[1], ...investor);
    expect(values['04040']).toBe(objective[1]);
  });

  it('are left out when the heading that should end them is not found', async () => {
    const { values, leftOut } = await withProduct(...objective, 'For whom', investor[1]);
    expect([values['04040'], leftOut]).toEqual([undefined, expect.stringMatching(/where this text ends/)]);
  });

  it('may end in a list without a full stop', async () => {
    const text = 'It is for those who: - can bear a loss - invest for five years';
    expect((await withProduct(investor[0], text)).values['04030']).toBe(text);
  });

  it('are kept apart from a table in the other column of the page', async () => {
    const { values } = await read((paper) => {
      const left = [purpose, `ISIN: ${ISIN}`, what, ...objective, ...investor, risks, costs].join('\n');
      const right = [composition, 'Entry costs', 'None', transaction[0], '0.11%', 'Exit costs', 'None'].join('\n');
      paper.row([
        { x: 40, width: 175, text: left },
        { x: 330, width: 190, text: right },
      ]);
    });
    expect([values['04040'], values['04030']]).toEqual([objective[1], investor[1]]);
  });
});

describe('the risk class', () => {
  it.each(['[4]', "'4'"])('may be printed as %s', async (digit) => {
    expect((await withRisks(`We have classified this product as ${digit} out of 7.`)).values['01090']).toBe('4');
  });

  it('may be named without the scale’s end, but not by its legend', async () => {
    const { values } = await withRisks('Risk class 1 is the lowest. We have put the product in risk class 3.');
    expect(values['01090']).toBe('3');
  });

  it('is not the 7 of a scale that stands beside the sentence', async () => {
    const beside = (text: string) => (paper: Paper) => paper.row([{ x: 300, width: 200, text }], { padding: 0 });
    const { values } = await withRisks(beside('We have classified this product as 4'), scale(), beside('out of 7.'));
    expect(values['01090']).toBe('4');
  });

  it('may be spelt out in a KIID', async () => {
    expect((await kiid([`ISIN: ${ISIN}`], 'The Fund is rated five due to its holdings.')).values['08170']).toBe('5');
  });
});

describe('a KIID', () => {
  it('has class 1 held, since every KIID warns about it', async () => {
    const { facts } = await kiid([`ISIN: ${ISIN}`], 'Even a fund that is ranked in category 1 is not free of risk.');
    expect(facts['08170']?.hold).toMatch(/warning/);
  });

  it('has no performance fee when its label is followed closely by N/A', async () => {
    const { values } = await kiid([`ISIN: ${ISIN}`], ['Ongoing charges', '0.12%'], 'Performance fee N/A');
    expect(values['08190']).toBe('N');
  });

  it('takes the highest entry charge, not the one in force', async () => {
    const { values } = await kiid([`ISIN: ${ISIN}`], ['Entry charge', '5.00% (now 3.00%)'], ['Exit charge', 'None']);
    expect(values.OFST451320).toBe('5.00%');
  });

  it('takes its own date, not that of its charges', async () => {
    const head = [`ISIN: ${ISIN}`, 'This key investor information is accurate as at 18 February 2026.'];
    const { values } = await kiid(head, 'Charges are accurate as at 31 July 2025.');
    expect(values['08150']).toBe('2026-02-18');
  });

  it('takes the currency of the class from its name, but not that of the holdings', async () => {
    const name = title('Marram Bay Bond Fund');
    expect((await kiid([name, `I GBP Acc (ISIN: ${ISIN})`])).values).toMatchObject({
      '00050': 'Marram Bay Bond Fund I GBP Acc',
      '00060': 'GBP',
    });
    expect((await kiid([title('Marram Bay USD Bond Fund'), `ISIN: ${ISIN}`])).values['00060']).toBeUndefined();
  });
});

describe('a factsheet', () => {
  const factsheet = (...rows: Block[]) => read(['ISIN', ISIN], ...rows);

  it('reads labels with abbreviations, and the end of a financial year', async () => {
    const { values } = await factsheet(['Frais de gestion max.', '1,80 % TTC'], ['Geschäftsjahr', '01.10. - 30.09.']);
    expect(values).toMatchObject({ 'Frais de gestion max.': '1.80%', Geschäftsjahr: '30.09.' });
  });

  it('leaves out a fee that is given twice with different figures', async () => {
    const { values } = await factsheet(
      ['Ongoing charges', '1.70%'],
      ['Domicile', 'Ireland'],
      ['Ongoing charges', '0.90%'],
    );
    expect(values).toEqual({ OFST020000: ISIN, Domicile: 'Ireland' });
  });

  it('does not take the headings of two panels for the headers of a table', async () => {
    const row = (texts: string[], bold: boolean) => (paper: Paper) =>
      paper.row(texts.map((text, index) => ({ x: 40 + 130 * index, width: 110, text, bold })));
    const { values } = await read(
      row(['Fund facts', '', 'Fees'], true),
      row(['ISIN', ISIN, 'Entry charge', '5.00%'], false),
    );
    expect(values).toEqual({ OFST020000: ISIN, 'Entry charge': '5.00%' });
  });
});
