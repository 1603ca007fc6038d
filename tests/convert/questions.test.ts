import { describe, expect, test } from 'vitest';
import type { ReadingChoice } from '@/lib/convert/types';
import type { Cell } from '@/lib/read/source';
import type { Field } from '@/lib/standards/types';
import { dateCell, emt, LAUNCH, MINIMUM, ONGOING, percentCell, read, readColumn, type Setting } from './columns';

/** For each answer: how it shows the examples, and the column's values once it is chosen. */
function answers(field: Field, cells: Cell[], setting: Setting = {}) {
  return readColumn(field, cells, setting).question?.answers.map(({ choice, reads }) => ({
    reads,
    values: read(field, cells, { ...setting, choice }),
  }));
}

test('a column with nothing held has no question', () => {
  expect(readColumn(ONGOING, ['1.5%', 'often']).question).toBeUndefined();
});

test('the examples are up to three held cells, as the file has them', () => {
  const { question } = readColumn(ONGOING, ['1%', percentCell('0.35'), '20%', '30%', '40%']);
  expect(question?.examples).toEqual(['35%', '20%', '30%']);
});

describe('the first answer confirms and the others flip', () => {
  test('the date order', () => {
    expect(answers(LAUNCH, ['03/04/2020'])).toEqual([
      { reads: ['3 April 2020'], values: ['2020-04-03'] },
      { reads: ['4 March 2020'], values: ['2020-03-04'] },
    ]);
  });

  test('the decimal mark', () => {
    expect(answers(MINIMUM, ['1,234'])?.map(({ values }) => values)).toEqual([['1234'], ['1.234']]);
  });

  test('the scale', () => {
    expect(answers(ONGOING, ['0.05', '0.07'])).toEqual([
      { reads: ['0.05%', '0.07%'], values: ['0.0005', '0.0007'] },
      { reads: ['5%', '7%'], values: ['0.05', '0.07'] },
    ]);
  });

  test('periods that look like months', () => {
    const cells = ['12', '36', '6', '5 years'];
    expect(read(emt('05080'), cells)).toEqual(['held.scale 12', 'held.scale 36', 'held.scale 6', '5']);
    expect(answers(emt('05080'), cells)?.map(({ values }) => values)).toEqual([
      ['12', '36', '6', '5'],
      ['1', '3', '0.5', '5'],
    ]);
    expect(read(emt('05080'), ['12', '3'], { header: 'Horizon (years)' })).toEqual(['12', '3']);
    expect(read(emt('05080'), ['12', '5', '3'])).toEqual(['12', '5', '3']);
  });

  test('percentages under an official header', () => {
    expect(answers(ONGOING, ['0.35', '1.2', '0.08'], { official: true })?.map(({ values }) => values)).toEqual([
      ['0.35', '1.2', '0.08'],
      ['0.0035', '0.012', '0.0008'],
    ]);
  });

  test('one percentage among fractions, leaving the others alone', () => {
    expect(answers(ONGOING, ['0.0152', '0.35'], { official: true })?.map(({ values }) => values)).toEqual([
      ['0.0152', '0.35'],
      ['0.0152', '0.0035'],
    ]);
  });

  test('one fraction among percentages, leaving the others alone', () => {
    expect(answers(ONGOING, ['1.5', '0.8', '0.015'])?.map(({ values }) => values)).toEqual([
      ['0.015', '0.008', '0.00015'],
      ['0.015', '0.008', '0.015'],
    ]);
  });

  test('a percentage typed into a cell with a percent format', () => {
    expect(answers(ONGOING, [percentCell('0.35')])?.map(({ values }) => values)).toEqual([['0.35'], ['0.0035']]);
  });

  test('dates that a spreadsheet turned round', () => {
    const cells = [dateCell('2020-03-04'), dateCell('2019-01-10'), dateCell('2018-06-02'), '25/04/2014'];
    expect(answers(LAUNCH, cells)?.map(({ values }) => values)).toEqual([
      ['2020-03-04', '2019-01-10', '2018-06-02', '2014-04-25'],
      ['2020-04-03', '2019-10-01', '2018-02-06', '2014-04-25'],
    ]);
  });
});

describe('an answer about the held cells', () => {
  const OFFICIAL = { official: true };

  test('reaches every one in a column too long for its profile', () => {
    const fractions = Array.from({ length: 600 }, (_, at) => `0.00${1001 + at}`);
    const percentages = Array.from({ length: 80 }, (_, at) => `0.${15 + at}`);
    const values = answers(ONGOING, [...fractions, ...percentages], OFFICIAL)?.[1].values ?? [];
    expect(values.map(Number)).toEqual([...fractions, ...percentages.map((text) => `${text}e-2`)].map(Number));
  });

  test('exchanges day and month in every date of a long column', () => {
    const years = Array.from({ length: 30 }, (_, at) => 1990 + at);
    const days = years.flatMap((year) =>
      [2, 3, 4, 5, 6, 7, 8, 9].flatMap((day) => [`${year}-10-0${day}`, `${year}-11-0${day}`]),
    );
    const values = answers(LAUNCH, ['25/04/2014', ...days.map(dateCell)])?.[1].values;
    expect(values).toEqual(['2014-04-25', ...days.map((day) => day.replace(/-(..)-(..)/, '-$2-$1'))]);
  });

  test('stands when the cells that it left are answered next', () => {
    const cells = ['0.0152', '0.009', '0.011', '0.004', '0.35', '45'];
    const choice: ReadingChoice = { heldAs: ['percent'] };
    const later = readColumn(ONGOING, cells, { ...OFFICIAL, choice }).question?.answers.map((answer) =>
      read(ONGOING, cells, { ...OFFICIAL, choice: { ...choice, ...answer.choice } }).slice(-2),
    );
    expect(later).toEqual([
      ['0.0035', '45'],
      ['0.0035', '0.0045'],
    ]);
  });
});

describe('midnights that were written in UTC', () => {
  const cells = ['2020-03-31T22:00:00Z', '2019-12-31T23:00:00.000Z', '2018-05-07'];

  test('are held, and can be moved to the day that was meant', () => {
    expect(read(LAUNCH, cells)).toEqual(['held.time_zone 2020-03-31', 'held.time_zone 2019-12-31', '2018-05-07']);
    expect(answers(LAUNCH, cells)?.map(({ values }) => values)).toEqual([
      ['2020-03-31', '2019-12-31', '2018-05-07'],
      ['2020-04-01', '2020-01-01', '2018-05-07'],
    ]);
  });

  test('are not seen among other times of day, or in a local zone', () => {
    expect(read(LAUNCH, [...cells, '2017-02-01T09:15:00Z'])[0]).toBe('2020-03-31');
    expect(read(LAUNCH, ['2020-03-31T22:00:00+02:00', '2019-12-31T23:00:00+01:00'])).toEqual([
      '2020-03-31',
      '2019-12-31',
    ]);
  });
});

test('a fact that its document puts in doubt is held until confirmed', () => {
  const fact = { page: 1, quote: 'Ongoing costs 1.5%', hold: 'The document covers several share classes.' };
  expect(readColumn(ONGOING, ['1.5%'], { fact }).results[0]).toMatchObject({
    rule: 'held.document',
    message: expect.stringContaining(fact.hold),
  });
  expect(answers(ONGOING, ['1.5%'], { fact })).toEqual([{ reads: ['1.5%'], values: ['0.015'] }]);
});
