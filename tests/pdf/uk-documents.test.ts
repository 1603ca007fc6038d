import { expect, it } from 'vitest';
import { ISIN } from './kid';
import { KID_TEXTS } from './kid-texts';
import { Paper } from './paper';
import { readDocument } from './read-paper';

const NOTE = 'The ongoing charges figure is based on the year to 31/12/2025. It excludes performance fees of up to 9%.';

async function kiid(texts: string[], charges: string[][]) {
  const paper = await Paper.blank();
  for (const text of texts.slice(0, -1)) paper.paragraph(text);
  const top = paper.y;
  paper.row([{ x: 310, width: 150, text: NOTE }]);
  paper.y = top;
  for (const [text, value] of charges) {
    paper.row([
      { x: 40, width: 150, text },
      { x: 200, width: 90, text: value },
    ]);
  }
  paper.paragraph(texts.at(-1) ?? '');
  return readDocument(paper);
}

it('reads the charges, date and SRRI of a UCITS KIID', async () => {
  const { kind, values } = await kiid(
    [
      'This document provides you with key investor information about this fund.',
      `A Income Shares (ISIN: ${ISIN})`,
      'Objectives and Investment Policy',
      'Risk and Reward Profile',
      'The fund is ranked in risk category 6 because its price has moved a great deal.',
      'This key investor information is accurate as at 04/02/2026.',
    ],
    [
      ['Entry charge', '4.00%'],
      ['Exit charge', 'None'],
      ['Ongoing charges', '0.92%'],
      ['Performance fee', '20% of outperformance'],
    ],
  );
  expect(kind).toBe('KIID');
  expect(values).toEqual({
    '00030': ISIN,
    '00120': 'eng',
    '08150': '2026-02-04',
    '08170': '6',
    '08180': '0.92%',
    '08190': 'Y',
    OFST451320: '4.00%',
    OFST451420: '0.00%',
  });
});

it('reads a German KIID, and takes no SRRI from the bare scale', async () => {
  const { values } = await kiid(
    [
      'Gegenstand dieses Dokuments sind wesentliche Informationen für den Anleger über diesen Fonds.',
      `ISIN ${ISIN}`,
      'Ziele und Anlagepolitik',
      'Risiko- und Ertragsprofil',
      '1 2 3 4 5 6 7',
      'Diese wesentlichen Informationen sind zutreffend und entsprechen dem Stand vom 15.02.2022.',
    ],
    [
      ['Ausgabeaufschlag', '5,00 %'],
      ['Laufende Kosten', '1,62 %'],
    ],
  );
  expect(values).toEqual({
    '00030': ISIN,
    '00120': 'deu',
    '08150': '2022-02-15',
    '08180': '1.62%',
    OFST451320: '5.00%',
  });
});

it('gives a UK KID the EPT’s UK fields, and holds an entry cost that is only a yearly impact', async () => {
  const { purpose, dated, what, risks, riskClass, costs, composition, howLong } = KID_TEXTS.eng;
  const paper = await Paper.blank();
  const opening = [purpose, `ISIN: ${ISIN}`, dated, what, risks, riskClass.replace('#', '5')];
  for (const text of [...opening, 'Investment performance information', costs, composition]) paper.paragraph(text);
  for (const [group, label, rate] of [
    ['One-off costs', 'Entry costs', '0.40%'],
    ['', 'Exit costs', 'N/A'],
    ['Ongoing costs', 'Portfolio transaction costs', '0.21%'],
    ['', 'Other ongoing costs', '1.07%'],
    ['Incidental costs', 'Performance fees', '0.30%'],
  ]) {
    paper.row([
      { x: 40, width: 70, text: group },
      { x: 120, width: 80, text: label },
      { x: 220, width: 40, text: rate },
      {
        x: 280,
        width: 270,
        text: 'The impact of these costs on your return each year, which may be 10% more or less.',
      },
    ]);
  }
  paper.paragraph(howLong);
  const { values, facts } = await readDocument(paper);
  expect(values).toMatchObject({
    '08050': '2026-03-03',
    '01090': '5',
    '08020': '0.21%',
    '03060': '1.07%',
    '03095': '0.30%',
  });
  expect([values['00070'], values['03080']]).toEqual([undefined, undefined]);
  expect(facts['03010']?.hold).toMatch(/yearly impact/);
});
