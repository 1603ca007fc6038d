import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createConverter } from '@/lib/convert/converter';
import { convertEdit } from '@/lib/convert/edit';
import { STANDARDS } from '@/lib/standards/standards';
import { brief, emt, ept, LAUNCH, number, ONGOING, of, one, read } from './columns';

const NAME = of('010020');
const SEDOL = of('020040');
const WKN = of('020015');
const FIELDS = Object.values(STANDARDS).flatMap(({ fields }) => fields);

test('text stays as it is', () => {
  const names = ['007', 'MARCH 2030', '1E5', '1,5', 'Österreich – Größe €', '=1+2', '"Alder"  130/30', 'one\ntwo'];
  expect(read(NAME, names)).toEqual(names);
});

test('only outer space and invisible characters go', () => expect(one(NAME, '\u00a0Al\u0000der\u200b ')).toBe('Alder'));

test('a number cell keeps the zeros that it shows', () => {
  expect(read(NAME, [number('7', '007'), number('1234.5')])).toEqual(['007', '1234.5']);
});

test.each(['-', '–', 'n/a', 'N/A', 'n.a.', 'k.A.', '[N/A]', '""', 'NA', 'None', 'tbd', ' '])('%j is blank', (text) => {
  expect([NAME, ONGOING, LAUNCH, of('020540')].map((field) => one(field, text))).toEqual(Array(4).fill('blank'));
});

test('a narrative may say None', () => expect(read(ept('04060'), ['None', 'n/a'])).toEqual(['None', 'blank']));

test('[IGNORE] is passed on', () => expect(one(ONGOING, '[IGNORE]')).toBe('ignore'));

test('an error cell is a blank that names the error', () => {
  expect(createConverter(NAME, { guessed: [] })({ kind: 'error', text: '#REF!' })).toEqual({
    state: 'blank',
    error: '#REF!',
  });
});

test('length is counted in characters', () => {
  expect(read(ept('04140'), ['😀'.repeat(150), 'x'.repeat(151)])).toEqual(['😀'.repeat(150), 'invalid.length']);
});

describe('identifiers', () => {
  test.each([
    [of('020000'), ' lu9000000018 ', 'LU9000000018'],
    [of('020000'), 'LU9000000019', 'invalid.check_digit'],
    [of('020000'), 'LU90', 'invalid.type'],
    [emt('00073'), '9999000alder00000157', '9999000ALDER00000157'],
    [emt('00073'), '9999000ALDER00000158', 'invalid.check_digit'],
    [of('001420'), 'aldr lu ll', 'ALDRLULL'],
    [of('001420'), 'ALDRZZLL', 'invalid.type'],
    [SEDOL, '0263494', '0263494'],
    [SEDOL, number('263494'), '0263494'],
    [SEDOL, number('263495'), 'invalid.type'],
    [SEDOL, '0263495', 'invalid.check_digit'],
    [of('020005'), number('37833100'), '037833100'],
    [of('020005'), '3.78E+07', 'invalid.type'],
    [WKN, '1E2345', '1E2345'],
    [WKN, '000A9ZZ01', 'A9ZZ01'],
    [WKN, '100A9ZZ01', 'invalid.type'],
    [WKN, number('12345', '012345'), '012345'],
    [WKN, number('12345'), 'invalid.type'],
    [WKN, '1E+234', 'invalid.type'],
    [of('062030'), 'xetr', 'XETR'],
    [of('062030'), 'Xetra Frankfurt', 'invalid.type'],
    [of('001065'), 'www.example.com/funds', 'www.example.com/funds'],
    [of('001065'), '\nhttps://example.com/a\nhttps://example.com/b', 'https://example.com/a'],
    [of('001065'), 'javascript:alert(1)', 'invalid.type'],
    [emt('00004'), 'mailto:data@example.com', 'data@example.com'],
    [emt('00004'), 'data at example', 'invalid.type'],
  ])('case %#', (field, cell, value) => expect(one(field, cell)).toBe(value));
});

describe('an edit', () => {
  test('is read like a cell under an official header', () => {
    expect(['1.5%', '0.015', '1.5', ''].map((text) => brief(convertEdit(ONGOING, text)))).toEqual([
      '0.015',
      '0.015',
      'held.implausible 1.5',
      'blank',
    ]);
  });
  test('is held with its cause when ambiguous, until confirmed', () => {
    expect(convertEdit(LAUNCH, '03/04/2020')).toMatchObject({
      state: 'held',
      message: expect.stringContaining('3 April 2020 or 4 March 2020'),
    });
    expect(brief(convertEdit(LAUNCH, '03/04/2020', true))).toBe('2020-04-03');
    expect(brief(convertEdit(of('400230'), '1,234'))).toBe('held.decimal_mark 1234');
  });
});

describe('for every field of the standards', () => {
  test('each listed value converts to itself', () => {
    const changed = FIELDS.flatMap((field) =>
      (field.codes ?? []).filter(({ value }) => brief(convertEdit(field, value)) !== value),
    );
    expect(changed).toEqual([]);
  });

  test('no text throws, and a converted value converts to itself', () => {
    const piece = fc.constantFrom(
      ...'0 1 5 12 31 000 234 2020 . , / - : | % e T Z + ( ) Mar EUR LU yes months bps daily n/a'.split(' '),
      ' ',
    );
    const text = fc.oneof(
      fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join('')),
      fc.string({ unit: 'binary' }),
    );
    const kinds = [
      ...new Map(
        FIELDS.map((field) => [[field.standard, field.type, field.unit, field.separator].join(), field]),
      ).values(),
    ];
    fc.assert(
      fc.property(text, (typed) => {
        for (const field of kinds) {
          const first = convertEdit(field, typed);
          if (first.state === 'ok') expect(brief(convertEdit(field, first.value)), field.id).toBe(first.value);
        }
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});

test('the command to keep a value is never taken for a name, whatever its case', () => {
  expect(one(of('010020'), '[Ignore]')).toBe('ignore');
});

test.each(['\\N', '<null>', '(none)', 'NaT', 'brak danych', '#N/A Field Not Applicable'])(
  '%s is no benchmark',
  (cell) => {
    expect(one(of('023200'), cell)).toBe('blank');
  },
);

test('a code loses the .0 of a floating-point column', () => {
  expect(one(of('020015'), '847652.0')).toBe('847652');
  expect(one(of('020035'), '31234.0')).toBe('31234');
  expect(one(of('020050'), '2.0')).toBe('2.0');
});

test('a WKN that the spreadsheet took for a power of ten is invalid', () => {
  expect(one(of('020015'), { kind: 'number', text: '981200', shown: '9.81E+05' })).toBe('invalid.type');
});
