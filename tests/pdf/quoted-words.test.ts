import { expect, it } from 'vitest';
import { quotedWords } from '@/lib/read/pdf/quoted-words';

const PAGE = [
  ['We have classified this pro-', 40, 50],
  ['duct as 4 out of 7, which is medium.', 40, 60],
  ['Stress', 40, 100],
  ['-11.7%', 300, 100],
  ['Unfavourable', 40, 130],
  ['-11.7%', 300, 130],
  ['Unfavourable: this happened in 2020.', 40, 400],
].map(([text, x, y]) => ({ text: String(text), x: Number(x), y: Number(y) }));

const marked = (quote: string) =>
  quotedWords(PAGE, quote).map(({ index, start, end }) => `${PAGE[index].y} ${PAGE[index].text.slice(start, end)}`);

it('marks a sentence over a line break, and no more', () => {
  expect(marked('this product as 4 out of 7')).toEqual(['50 this pro', '60 duct as 4 out of 7']);
});

it('marks the label and the figure that stand in one row', () => {
  expect(marked('Unfavourable: -11.7%')).toEqual(['130 Unfavourable', '130 -11.7%']);
  expect(marked('Stress: -11.7%')).toEqual(['100 Stress', '100 -11.7%']);
});

it('marks nothing for words that the page does not have', () => {
  expect(marked('The text has no ISIN. This is the one in the name')).toEqual([]);
});
