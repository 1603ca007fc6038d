import { grayscale, rgb } from '@cantoo/pdf-lib';
import { describe, expect, it } from 'vitest';
import { ISIN } from './kid';
import { Paper, type Style } from './paper';
import { readDocument } from './read-paper';

interface Look extends Style {
  box?: Parameters<Paper['box']>[3];
}
type Scale = (digit: number) => Look;

const [PALE, DARK, WHITE, RED] = [grayscale(0.9), grayscale(0.2), grayscale(1), rgb(0.8, 0, 0)];
const shaded = (marked: number) => (digit: number) => ({ box: { color: digit === marked ? DARK : PALE } });

async function srri(scales: Scale[], sentence = '') {
  const paper = await Paper.blank();
  paper.paragraph(`This document provides you with key investor information about this fund.\nISIN: ${ISIN}`);
  paper.paragraph('Risk and Reward Profile');
  for (const scale of scales) {
    for (let digit = 1; digit <= 7; digit++) {
      const { box, ...style } = scale(digit);
      if (box) paper.box(30 * digit, paper.y, 24, box);
      paper.put(String(digit), 30 * digit + 9, paper.y + 15, style);
    }
    paper.y += 40;
  }
  paper.paragraph(sentence);
  const { values, facts } = await readDocument(paper);
  return { value: values['08170'], ...facts['08170'] };
}

describe('a risk class that only the scale shows', () => {
  it.each<[string, Scale]>([
    ['a darker box', shaded(5)],
    ['the only box', (digit) => (digit === 5 ? { box: { color: PALE } } : {})],
    ['a heavier frame', (digit) => ({ box: { borderColor: DARK, borderWidth: digit === 5 ? 2 : 0.5 } })],
    ['its colour', (digit) => ({ color: digit === 5 ? RED : DARK })],
    ['a larger digit', (digit) => ({ size: digit === 5 ? 14 : 8 })],
  ])('is taken when marked by %s', async (_, scale) => {
    const { value, quote, hold } = await srri([scale]);
    expect([value, quote, hold]).toEqual(['5', '1 2 3 4 [5] 6 7', undefined]);
  });

  it.each([1, 7])('may be %i, at an end of the scale', async (digit) => {
    expect((await srri([shaded(digit)])).value).toBe(String(digit));
  });

  it.each<[string, Scale[]]>([
    ['all boxes are alike', [shaded(0)]],
    ['two are shaded', [(digit) => ({ box: { color: digit === 3 || digit === 4 ? DARK : PALE } })]],
    ['the boxes fill up like a gauge', [(digit) => ({ box: { color: digit < 7 ? DARK : PALE } })]],
    [
      'the boxes darken, and the last digit is white to be legible',
      [(digit) => ({ box: { color: grayscale(1 - digit / 8) }, color: digit === 7 ? WHITE : DARK })],
    ],
    ['box and type mark different digits', [(digit) => ({ ...shaded(5)(digit), bold: digit === 3 })]],
    ['two scales differ', [shaded(5), shaded(4)]],
  ])('is left out when %s', async (_, scales) => {
    expect((await srri(scales)).value).toBeUndefined();
  });
});

describe('a risk class that a sentence states', () => {
  it('is held when the scale marks another', async () => {
    const { value, hold } = await srri([shaded(5)], 'The fund is ranked in category 4.');
    expect([value, hold]).toEqual(['4', 'The text gives risk class 4, but the scale marks 5.']);
  });

  it('may be 1 if the scale agrees, and is otherwise the warning about class 1', async () => {
    const sentence = 'The fund is ranked in category 1.';
    const agreed = await srri([shaded(1)], sentence);
    expect([agreed.value, agreed.hold]).toEqual(['1', undefined]);
    expect((await srri([shaded(6)], sentence)).value).toBe('6');
  });
});
