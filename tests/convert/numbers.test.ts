import { describe, expect, test } from 'vitest';
import { createConverter } from '@/lib/convert/converter';
import { brief, dateCell, emt, ept, MINIMUM, number, ONGOING, of, one, percentCell, read } from './columns';

describe('amounts', () => {
  test.each([
    ['0', '0'],
    ['1000.50', '1000.5'],
    ['1000,50', '1000.5'],
    ['1,000.50', '1000.5'],
    ['1.000,50', '1000.5'],
    ['1.000.000', '1000000'],
    ['1,000,000', '1000000'],
    ['10,00,000', '1000000'],
    ["1'000.25", '1000.25'],
    ['1’000', '1000'],
    ["CHF 5'000.-", '5000'],
    ['5.000,00 €', '5000'],
    ['1 000', '1000'],
    ['1\u00a0000\u202f000,50', '1000000.5'],
    ['1\u2009000', '1000'],
    ['$250', '250'],
    ['10.000,- EUR', '10000'],
    ['USD 500 or equivalent', '500'],
    ['US$ 250', '250'],
    ['Fr.250', '250'],
    ['EUR 1.5m', '1500000'],
    ['2,5 Mio. EUR', '2500000'],
    ['100k', '100000'],
    ['1E+6', '1000000'],
    ['1.234E+3', '1234'],
    ['.5', '0.5'],
    ['0,001', '0.001'],
    ['12345678901234567890.123456789', '12345678901234567890.123456789'],
  ])('%s is %s', (text, value) => expect(one(MINIMUM, text)).toBe(value));

  test.each([
    '1,23,4',
    '1.2.3',
    '12 34',
    '0x10',
    '100-200',
    '5 apples',
    '1 share',
    '5%',
    '<100',
    '1e999',
    'Infinity',
    '1/2',
  ])('%s is invalid', (text) => expect(one(MINIMUM, text)).toBe('invalid.type'));

  test('a date cell is not read as a number', () => expect(one(MINIMUM, dateCell('2020-05-01'))).toBe('invalid.type'));

  test('shares take their own unit and no currency', () => {
    expect(read(of('400220'), ['1 Share', '10 Anteile', 'EUR 100'])).toEqual(['1', '10', 'invalid.type']);
  });

  test('the header can give thousands or millions', () => {
    expect(one(MINIMUM, '2.5', { header: 'Minimum (EUR m)' })).toBe('2500000');
    expect(one(MINIMUM, '50', { header: 'Minimum, class M' })).toBe('50');
    expect(one(MINIMUM, '50', { header: 'Mindestanlage in TEUR' })).toBe('50000');
  });
});

describe('the decimal mark of 1,234', () => {
  test('follows the other values', () => {
    expect(read(MINIMUM, ['1,234', '0,5'])).toEqual(['1.234', '0.5']);
    expect(read(MINIMUM, ['1,234', '1,000,000'])).toEqual(['1234', '1000000']);
  });
  test('follows the other columns', () => {
    expect(one(MINIMUM, '100.000 EUR', { beside: { TER: ['0,35%'] } })).toBe('100000');
  });
  test('does not follow them to make a round amount a thousand times smaller', () => {
    expect(one(MINIMUM, '5.000', { beside: { TER: ['1.5'] } })).toBe('held.decimal_mark 5000');
  });
  test('is held when nothing shows it, or the column has both', () => {
    expect(one(MINIMUM, '1,234')).toBe('held.decimal_mark 1234');
    expect(read(MINIMUM, ['1.234', '0,5', '0.5'])).toEqual(['held.decimal_mark 1234', '0.5', '0.5']);
  });
  test('is a point under an official header, unless the zeros suggest thousands', () => {
    expect(one(MINIMUM, '1.234', { official: true })).toBe('1.234');
    expect(one(MINIMUM, '10.000', { official: true })).toBe('held.decimal_mark 10000');
  });
  test('is settled by a field that takes whole numbers', () => expect(one(of('020010'), '123,456')).toBe('123456'));
  test('is never in doubt in a rate', () => expect(one(ONGOING, '1,234%')).toBe('0.01234'));
  test('does not matter in a number cell', () => expect(one(MINIMUM, number('1.234'))).toBe('1.234'));
});

describe('rates', () => {
  test.each([
    ['1.5%', '0.015'],
    ['0,85 %', '0.0085'],
    ['0.07%', '0.0007'],
    ['% 1,5', '0.015'],
    ['35 bps', '0.0035'],
    ['7,5 pb', '0.00075'],
    ['5‰', '0.005'],
    ['0.20% p.a.', '0.002'],
    ['max. 5 %', '0.05'],
    ['bis zu 1,5 Prozent', '0.015'],
    ['0%', '0'],
    ['-0.00', '0'],
    ['néant', '0'],
    ['3.8E-5', '0.000038'],
    ['3.8e-7', '0.00000038'],
    ['0.0100000', '0.01'],
    ['-0.02%', '-0.0002'],
    ['\u22120,02 %', '-0.0002'],
    ['–0.02%', '-0.0002'],
    ['(0.02%)', '-0.0002'],
    ['0.0002-', '-0.0002'],
    ['0.02%-', '-0.0002'],
    ['+0.02%', '0.0002'],
    ['0.1-0.2%', 'invalid.type'],
    ['EUR 5', 'invalid.type'],
  ])('%s is %s', (text, value) => expect(one(emt('08070'), text, { official: true })).toBe(value));

  test.each([
    ['452000', 'up to 1.2%', 'held.bound 0.012'],
    ['452010', 'up to 1.2%', '0.012'],
    ['452010', 'mind. 1,2 %', 'held.bound 0.012'],
    ['452200', 'ab 1,2 %', 'held.bound 0.012'],
    ['452005', 'min. 1.2%', '0.012'],
  ])('a limit is held unless its field is that limit: %s, %s', (id, text, value) => {
    expect(one(of(id), text)).toBe(value);
    expect(one(of(id), text, { choice: { confirmed: true } })).toBe('0.012');
  });

  test.each([
    ['451030', '20% over SONIA', '0.2'],
    ['451030', 'bis zu 15 % der Wertentwicklung', '0.15'],
    ['451030', '20% above 5%, 30% above 10%', 'invalid.type'],
    ['451030', '5% hurdle', 'invalid.type'],
    ['451030', '0.12% of the value of your investment', 'invalid.type'],
    ['451028', '20% of the outperformance', 'invalid.type'],
  ])('only the prospectus rate is a share of the gain: %s, %s', (id, text, value) =>
    expect(one(of(id), text)).toBe(value),
  );

  test('a unit that the format only writes behind the number counts', () => {
    expect(read(ONGOING, [number('0.05', '0.05%'), number('5', '5 bps')], { official: true })).toEqual([
      '0.0005',
      '0.0005',
    ]);
  });

  test('a percent format is exact', () => expect(one(ONGOING, percentCell('0.00645'))).toBe('0.00645'));

  test.each([
    [emt('07100'), '0.35', 'held.implausible 0.35'],
    [emt('07130'), '11', 'held.implausible 11'],
    [emt('07100'), '-0.01', 'invalid.range'],
    [ept('02100'), '-58.3', 'held.implausible -58.3'],
    [ept('02100'), '-0.583', '-0.583'],
    [ept('02070'), '1.2', '1.2'],
    [of('451030'), '0.2', '0.2'],
    [of('451320'), '0.1', '0.1'],
  ])('plausibility depends on the field (%#)', (field, text, value) => {
    expect(one(field, text, { official: true })).toBe(value);
  });

  test('the cost of a structured security may be an amount, or negative', () => {
    const convert = createConverter(emt('07100'), { guessed: [] });
    const results = [convert('12.5'), convert('12.5', 'U'), convert('-0.2', 'U'), convert('12.5')];
    expect(results.map(brief)).toEqual(['held.implausible 12.5', '12.5', '-0.2', 'held.implausible 12.5']);
  });

  test('RG97 costs stay in percentage points', () => expect(one(of('720005'), '0.85%')).toBe('0.85'));
});

describe('periods and classes', () => {
  test.each([
    ['5 years', '5'],
    ['18 months', '1.5'],
    ['3 Jahre', '3'],
    ['6M', '0.5'],
    ['2,5 ans', '2.5'],
    ['mindestens 5 Jahre', '5'],
    ['5+ years', '5'],
    ['Five years', '5'],
    ['mindestens sechs Monate', '0.5'],
    ['un an', '1'],
    ['tre år', '3'],
    ['three to five years', 'invalid.type'],
    ['two,five years', 'invalid.type'],
    ['twenty-five years', 'invalid.type'],
    ['un an et demi', 'invalid.type'],
    ['1 month', '0.0833333'],
    ['5.00000000000000', '5'],
    ['l', 'L'],
    ['langfristig', 'L'],
    ['Long (>5 yrs)', 'L'],
    ['Short (>5 yrs)', 'invalid.type'],
    ['3-5 years', 'invalid.type'],
    ['60', 'held.implausible 60'],
  ])('a holding period of %s is %s', (text, value) => expect(one(emt('05080'), text)).toBe(value));

  test('the header can give months', () => expect(one(ept('01120'), '60', { header: 'RHP (months)' })).toBe('5'));

  test.each([
    ['4/7', '4'],
    ['3 von 7', '3'],
    ['2 sur 7', '2'],
    ['SRI 5', '5'],
    ['4 (medium)', '4'],
    ['3-4', 'invalid.type'],
    ['4.0', '4'],
    ['4/5', 'invalid.type'],
    ['4.5', 'invalid.type'],
    ['9', 'invalid.range'],
    ['Article 6', 'invalid.type'],
  ])('an SRI of %s is %s', (text, value) => expect(one(ept('01090'), text)).toBe(value));

  test('settlement is counted from the dealing day', () => {
    expect(read(of('410700'), ['T+2', 'J + 3', 'T', '2 business days'])).toEqual(['2', '3', '0', '2']);
  });
});
