import { expect, it } from 'vitest';
import { datesIn } from '@/lib/read/pdf/dates';
import { amountOfCell, ratesIn } from '@/lib/read/pdf/figures';
import { layOut, phrasesOf } from '@/lib/read/pdf/layout';
import { periodsIn } from '@/lib/read/pdf/periods';
import { french } from '@/lib/read/pdf/wording/french';

const run = (text: string, x: number, y = 20, size = 8) => ({
  text,
  x,
  right: x + 4 * text.length,
  y,
  size,
  style: '',
});
const phrases = (...runs: ReturnType<typeof run>[]) => phrasesOf(layOut(runs, 1)).map(({ text }) => text);

it.each([
  ['1-2%', ['2%']],
  ['1.5% - 2.5%', ['1.5%', '2.5%']],
  ['2-%', []],
  ['a 2.5-%-hurdle', []],
  ['a fee of (1.5)% a year', []],
])('finds no negative rate in "%s"', (text, rates) => {
  expect(ratesIn(text).map((rate) => rate.text)).toEqual(rates);
});

it.each(['CHF 10‘000', 'CHF 10´000', '10’000.– CHF', '10.000,-- EUR'])('reads the sum %s', (text) => {
  expect(amountOfCell(text)).toBe(10_000);
});

it.each([
  ['cinq ans', [{ years: 5 }]],
  ['5 ans et 6 mois', [{ years: 5.5 }]],
  ['More than 3 years', [{ years: 3 }]],
  ['3 mois à 1 an', [{ years: 0.25, upTo: 1 }]],
  ['exprimée en années', []],
])('finds the periods in the French "%s"', (text, periods) => {
  expect(periodsIn(text, french)).toMatchObject(periods);
});

it.each(['3 de março de 2026', '3 mrt. 2026', '3º marzo 2026', 'March 3rd, 2026'])('finds the date %s', (date) => {
  expect(datesIn(`As of ${date}.`, 'dmy')).toMatchObject([{ value: '2026-03-03' }]);
});

it('joins a per cent sign to its figure, but not a header to a year', () => {
  expect(phrases(run('1.45', 0), run('% of the value', 25))).toEqual(['1.45 % of the value']);
  expect(phrases(run('2025', 0), run('% of assets', 25))).toEqual(['2025', '% of assets']);
});

it('keeps a dash for nil apart from the next cell', () => {
  expect(phrases(run('-', 0), run('0.25%', 12))).toEqual(['-', '0.25%']);
});

it('drops a letter that marks a footnote, but not one on the line', () => {
  expect(phrases(run('EUR 145', 0), run('a)', 28, 17, 5))).toEqual(['EUR 145']);
  expect(phrases(run('Class A', 0), run('d', 28))).toEqual(['Class Ad']);
});
