import { describe, expect, test } from 'vitest';
import { emt, ept, ONGOING, of, one, percentCell, read, readColumn } from './columns';

describe('from the header', () => {
  test.each([
    ['TER (%)', '0.07', '0.0007'],
    ['Laufende Kosten in Prozent', '0,07', '0.0007'],
    ['ongoingChargesPct', '0.07', '0.0007'],
    ['Fee (bps)', '5', '0.0005'],
    ['Frais (pb)', '5', '0.0005'],
    ['TER ‰', '3.5', '0.0035'],
    ['Kosten in Promille', '12', '0.012'],
    ['Costs per 1,000', '8', '0.008'],
    ['Costs per 10,000', '5', '0.0005'],
    ['TER (decimal)', '0.03', '0.03'],
  ])('%s reads %s as %s', (header, text, value) => expect(one(ONGOING, text, { header })).toBe(value));

  test('any header row counts', () => expect(one(ONGOING, '0.07', { header: ['TER', 'in %'] })).toBe('0.0007'));
  test('a percent format is not divided again', () => {
    expect(one(ONGOING, percentCell('0.0152'), { header: 'TER (%)' })).toBe('0.0152');
  });
  test('fractions under a percent header are held', () => {
    expect(read(ONGOING, ['0.0035', '0.012'], { header: 'TER (%)' })).toEqual([
      'held.scale 0.0035',
      'held.scale 0.012',
    ]);
  });
  test('one fraction among percentages under a percent header is held', () => {
    expect(read(ONGOING, ['1.5', '0.8', '0.0065', '0.02'], { header: 'TER (%)' })).toEqual([
      '0.015',
      '0.008',
      'held.scale 0.000065',
      '0.0002',
    ]);
  });
  test('an implausible value stays held under a stated unit', () => {
    expect(one(ONGOING, '35', { header: 'TER (%)' })).toBe('held.implausible 0.35');
  });
});

test('a saved scale of per mille holds, though values alone never suggest it', () => {
  expect(read(ONGOING, ['3.5', '12', '8'], { hint: { scale: 'permille' } })).toEqual(['0.0035', '0.012', '0.008']);
});

test('a footnote mark behind a percent sign is no part of the number', () => {
  expect(read(ONGOING, ['0.5%¹', '0.45% (1)', '0.4%[2]', '0.75% (1.5%)', '10²'])).toEqual([
    '0.005',
    '0.0045',
    '0.004',
    'invalid.type',
    'invalid.type',
  ]);
});

describe('from the values', () => {
  test.each([
    [ONGOING, ['1.52', '0.64', '0.08'], ['0.0152', '0.0064', '0.0008']],
    [ONGOING, ['0.012', '0.005', '0.0005'], ['0.012', '0.005', '0.0005']],
    [ONGOING, ['0.35'], ['0.0035']],
    [ONGOING, ['35', '20', '7'], ['0.0035', '0.002', '0.0007']],
    [ONGOING, ['0.015', '0.012', '0.045'], ['0.015', '0.012', '0.045']],
    [ONGOING, ['0', '0'], ['0', '0']],
    [of('451320'), ['5', '3', '0'], ['0.05', '0.03', '0']],
    [of('451320'), ['0.05', '0.03'], ['0.05', '0.03']],
    [of('451030'), ['20', '10'], ['0.2', '0.1']],
    [of('451030'), ['0.2', '0.1'], ['0.2', '0.1']],
    [emt('07130'), ['0,15', '0,08', '-0,02'], ['0.0015', '0.0008', '-0.0002']],
    [ept('02100'), ['-58.3', '-0.9'], ['-0.583', '-0.009']],
    [ept('02100'), ['-0.583', '-0.09'], ['-0.583', '-0.09']],
  ])('case %# has one plausible scale', (field, cells, values) => expect(read(field, cells)).toEqual(values));

  test('values that fit two scales are held', () => {
    expect(read(ONGOING, ['0.05', '0.07', '0'])).toEqual(['held.scale 0.0005', 'held.scale 0.0007', '0']);
    expect(one(ONGOING, '0.03')).toBe('held.scale 0.03');
  });
  test('numbers that may be amounts, or yes and no, are held', () => {
    expect(read(ept('02100'), ['7500', '6400', '8200'])).toEqual([
      'held.scale 0.75',
      'held.scale 0.64',
      'held.scale 0.82',
    ]);
    for (const header of ['Ongoing charges (EUR)', 'Kosten in €', 'Fee amount'])
      expect(read(ONGOING, ['35', '20', '70'], { header })[0]).toBe('held.scale 0.0035');
    expect(read(ONGOING, ['35', '20', '70'], { header: 'TER' })[0]).toBe('0.0035');
    expect(read(ONGOING, ['0.35', '1.2'], { header: 'TER EUR class' })).toEqual(['0.0035', '0.012']);
    expect(read(of('451030'), ['1', '0', '1'])).toEqual(['held.scale 0.01', '0', 'held.scale 0.01']);
  });
  test('performance fees that look like costs, not rates, are all held', () => {
    expect(read(of('451030'), ['1.2', '0.3'])).toEqual(['held.implausible 1.2', 'held.scale 0.3']);
  });
  test('a neighbouring fee confirms a leaning, but does not overrule the values', () => {
    const beside = { 'Ongoing charges': ['1.52', '0.64'] };
    expect(read(of('452000'), ['0.05', '0.07'], { beside })).toEqual(['0.0005', '0.0007']);
    expect(read(of('452000'), ['0.012', '0.005'], { beside })).toEqual(['0.012', '0.005']);
  });
  test('one telling value at the end of a long column decides', () => {
    const cells = [...Array.from({ length: 2000 }, (_, at) => `0.0${30000 + at}`), '1.5'];
    expect(read(ONGOING, cells).at(-1)).toBe('0.015');
  });
});

describe('in a mixed column', () => {
  test('each cell with a sign keeps its own unit', () => {
    expect(read(ONGOING, ['1.5%', '0.015', '20 bps'])).toEqual(['0.015', '0.015', '0.002']);
    expect(read(ONGOING, ['1.5%', '1.2', percentCell('0.009')])).toEqual(['0.015', '0.012', '0.009']);
  });
  test('a fraction among percentages is held', () => {
    expect(read(ONGOING, ['1.5%', '1.5', '0.015'])).toEqual(['0.015', '0.015', 'held.scale 0.00015']);
  });
  test('percentages among fractions are held, the small ones too', () => {
    expect(read(ONGOING, ['0.015', '0.012', '0.007', '0.35', '0.08']).slice(2)).toEqual([
      '0.007',
      'held.implausible 0.35',
      'held.scale 0.08',
    ]);
  });
});

describe('under an official header', () => {
  const official = true;
  test('a number is in the standard’s unit', () => {
    expect(read(ONGOING, ['0.05', '0.0152', '0.35', '1.5%'], { official })).toEqual([
      '0.05',
      '0.0152',
      'held.implausible 0.35',
      '0.015',
    ]);
  });
  test('a column of percentages is held whole', () => {
    expect(read(ONGOING, ['1.52', '0.64', '0.08'], { official })).toEqual([
      'held.implausible 1.52',
      'held.implausible 0.64',
      'held.scale 0.08',
    ]);
  });
  test('a saved scale does not touch good values', () => {
    expect(one(ONGOING, '0.05', { official, hint: { scale: 'percent' } })).toBe('0.05');
  });
});

describe('a saved scale', () => {
  test('settles doubt', () => {
    expect(one(ONGOING, '0.03', { hint: { scale: 'percent' } })).toBe('0.0003');
    expect(read(ONGOING, ['0.05', '0.07'], { hint: { scale: 'percent' } })).toEqual(['0.0005', '0.0007']);
  });
  test('is vetoed by the values, either way', () => {
    expect(read(ONGOING, ['0.35', '0.05'], { hint: { scale: 'fraction' } })).toEqual(['0.0035', '0.0005']);
    expect(read(ONGOING, ['0.0035', '0.0005'], { hint: { scale: 'percent' } })).toEqual(['0.0035', '0.0005']);
  });
  test('is questioned where the values only lean the other way', () => {
    expect(one(ONGOING, '0.02', { hint: { scale: 'percent' } })).toBe('held.scale 0.02');
  });
  test('carries no confirmation, and no rewritten number, into the next file', () => {
    const hint = { confirmed: true, translations: { '0.35': '0.35%' } };
    expect(one(ONGOING, '0.35', { official: true, hint })).toBe('held.implausible 0.35');
  });
  test('yields to the user’s choice, which the values cannot veto', () => {
    expect(one(ONGOING, '0.0035', { hint: { scale: 'fraction' }, choice: { scale: 'percent' } })).toBe('0.000035');
  });
});

test('under official headers, a high cost is held where the running costs beside it are percentages', () => {
  const beside = (cost: string) => ({ official: true, beside: { [emt('07100').code]: [cost] } });
  expect(read(emt('07130'), ['0.04'], beside('1.52'))).toEqual(['held.scale 0.04']);
  expect(read(emt('07130'), ['0.04'], beside('0.0152'))).toEqual(['0.04']);
  expect(read(emt('07130'), ['0.0011'], beside('1.52'))).toEqual(['0.0011']);
});

test('fees that may be low percentages are held beside running costs in percent', () => {
  const beside = { 'Ongoing charges': ['0.12', '0.25'] };
  expect(read(of('452000'), ['0.03', '0.02'], { beside })).toEqual(['held.scale 0.03', 'held.scale 0.02']);
  expect(read(of('452000'), ['0.012', '0.005'], { beside })).toEqual(['0.012', '0.005']);
});

test('a percent format over percentages holds the cells that look plausible too, and one answer mends them all', () => {
  const cells = ['1.52', '0.64', '0.08'].map(percentCell);
  const { values, question } = readColumn(ONGOING, cells);
  expect(values).toEqual(['held.implausible 1.52', 'held.implausible 0.64', 'held.scale 0.08']);
  expect(read(ONGOING, cells, { choice: question?.answers[1].choice })).toEqual(['0.0152', '0.0064', '0.0008']);
});

test('an applied performance fee of 0.12 may be 0.12% of the assets, and is not taken for 12%', () => {
  expect(readColumn(of('451028'), ['0.12', '0.45']).results.map(({ state }) => state)).toEqual(['held', 'held']);
});

test('round fees that fit either scale are held, unless another fee column has fractions', () => {
  expect(read(ONGOING, ['0.02', '0.03'], { header: 'TER' })).toEqual(['held.scale 0.02', 'held.scale 0.03']);
  expect(read(ONGOING, ['0.02', '0.0175'], { header: 'TER' })).toEqual(['0.02', '0.0175']);
  const beside = { 'Management fee': ['0.0125', '0.015'] };
  expect(read(ONGOING, ['0.02', '0.03'], { header: 'TER', beside })).toEqual(['0.02', '0.03']);
});
