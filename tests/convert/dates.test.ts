import { afterEach, describe, expect, test, vi } from 'vitest';
import { dateCell, emt, LAUNCH, number, of, one, read, readColumn } from './columns';

afterEach(() => vi.unstubAllEnvs());

const DATES = [
  ['2020-04-03', '2020-04-03'],
  ['2020/4/3', '2020-04-03'],
  ['2020-04-03+02:00', '2020-04-03'],
  ['20200403', '2020-04-03'],
  ['25042020', '2020-04-25'],
  ['03.04.2020', '2020-04-03'],
  ['25/04/2020', '2020-04-25'],
  ['4/25/14', '2014-04-25'],
  ['25-04-98', '1998-04-25'],
  ['05/05/2020', '2020-05-05'],
  ['06 Jul 2026', '2026-07-06'],
  ['30. Nov 19', '2019-11-30'],
  ['03APR2020', '2020-04-03'],
  ['3-Apr-20', '2020-04-03'],
  ['Friday, April 3rd, 2020', '2020-04-03'],
  ['3. März 2011', '2011-03-03'],
  ['1er août 2015', '2015-08-01'],
  ['3 giugno 2020', '2020-06-03'],
  ['3 de enero de 2020', '2020-01-03'],
  ['3 mrt 2020', '2020-03-03'],
  ['den 3 maj 2020', '2020-05-03'],
  ['3. desember 2020', '2020-12-03'],
  ['3. huhtikuuta 2020', '2020-04-03'],
  ['43924', '2020-04-03'],
  ['43924.75', '2020-04-03'],
  ['2020-04-03T23:30:00-05:00', '2020-04-03'],
  ['2020-04-03 00:00:00.000', '2020-04-03'],
  ['4/25/2014 12:00:00 AM', '2014-04-25'],
  ['1585872000000', '2020-04-03'],
  ['893462400000', '1998-04-25'],
  ['1585872001234', 'invalid.type'],
  ['2020-02-29', '2020-02-29'],
];

describe.each(['UTC', 'Pacific/Kiritimati', 'America/Los_Angeles'])('with the server in %s', (zone) => {
  test('every way of writing a date gives the same day', () => {
    vi.stubEnv('TZ', zone);
    expect(new Date(2020, 0).getTimezoneOffset() === 0).toBe(zone === 'UTC');
    expect(DATES.map(([text]) => [text, one(LAUNCH, text)])).toEqual(DATES);
    expect(read(LAUNCH, [number('43924'), number('20200403'), dateCell('2020-04-03 23:59:00')])).toEqual(
      Array(3).fill('2020-04-03'),
    );
  });

  test('timestamps are UTC for FinDatEx and as written for openfunds', () => {
    vi.stubEnv('TZ', zone);
    const stamps = [
      '2026-12-01T08:00',
      '2026-12-01T08:00:00.123Z',
      '2026-12-01T09:00:00+01:00',
      '20261201080000',
      '01.12.2026 08:00',
      '2026-11-30 23:00 -0900',
    ];
    expect(read(emt('00005'), stamps)).toEqual(stamps.map(() => '2026-12-01 08:00:00'));
    expect(one(of('405545'), '2026-12-01T09:00:30')).toBe('2026-12-01 09:00');
    expect(one(of('405545'), '2026-12-01T09:00:30+01:00')).toBe('held.time_zone 2026-12-01 09:00');
  });
});

test.each(['2015-02-31', '2019-02-29', '31/04/2020', '13/13/2020', 'March 2030', '2015', 'soon', '2020-04-03 25:00'])(
  '%s is not a date',
  (text) => expect(one(LAUNCH, text)).toBe('invalid.type'),
);

test('a year in a number cell is no serial', () => expect(one(LAUNCH, number('2015'))).toBe('invalid.type'));

test('dates that software invents are held', () => {
  expect(read(LAUNCH, [number('25569.04'), number('0'), '1900-01-01', '2099-01-01'])).toEqual(
    ['1970-01-01', '1899-12-30', '1900-01-01', '2099-01-01'].map((date) => `held.implausible ${date}`),
  );
});

test('a maturity may lie far ahead', () => {
  expect(read(emt('00065'), ['9999-12-31', '31.12.60'])).toEqual(['9999-12-31', '2060-12-31']);
});

describe('the order of day and month', () => {
  test('is proved by a day over 12', () => {
    expect(read(LAUNCH, ['03/04/2020', '4/25/14'])).toEqual(['2020-03-04', '2014-04-25']);
    expect(read(LAUNCH, ['03/04/2020', '25/04/2014'])).toEqual(['2020-04-03', '2014-04-25']);
  });
  test('is proved by the last cell of a long column', () => {
    const cells = Array.from({ length: 3000 }, (_, at) => `0${(at % 9) + 1}/0${(at % 7) + 1}/${1971 + (at % 50)}`);
    expect(read(LAUNCH, ['03/04/2020', ...cells, '04/13/2000'])[0]).toBe('2020-03-04');
  });
  test('comes from the header, another column or memory', () => {
    expect(one(LAUNCH, '03/04/2020', { header: 'Launch (mm/dd/yyyy)' })).toBe('2020-03-04');
    expect(one(LAUNCH, '03/04/2020', { header: 'Date (JJ/MM/AAAA)' })).toBe('2020-04-03');
    expect(one(LAUNCH, '03/04/2020', { beside: { 'NAV date': ['12/31/2025'] } })).toBe('2020-03-04');
    expect(one(LAUNCH, '03/04/2020', { hint: { dateOrder: 'mdy' } })).toBe('2020-03-04');
  });
  test('in memory is vetoed by the values', () => {
    expect(read(LAUNCH, ['03/04/2020', '25/04/2014'], { hint: { dateOrder: 'mdy' } })[0]).toBe('2020-04-03');
  });
  test('is held, day first, when nothing shows it', () => {
    expect(read(LAUNCH, ['03/04/2020', '2014-06-05'])).toEqual(['held.date_order 2020-04-03', '2014-06-05']);
  });
  test('is held where the column has both', () => {
    expect(read(LAUNCH, ['03/04/2020', '25/04/2014', '04/25/2014'])).toEqual([
      'held.date_order 2020-04-03',
      '2014-04-25',
      '2014-04-25',
    ]);
  });
});

test.each([
  ['06-30', '06-30'],
  ['03-04', '03-04'],
  ['31.12.', '12-31'],
  ['30/09', '09-30'],
  ['31 December', '12-31'],
  ['Ende Juni', '06-30'],
  ['2025-09-30', '09-30'],
  ['31-04', 'invalid.type'],
  ['01/10', 'held.date_order 10-01'],
])('a fiscal year end of %s is %s', (text, value) => expect(one(of('010440'), text)).toBe(value));

test('a calendar holds several days, in one order', () => {
  expect(one(of('020450'), '01/03; 15/09')).toBe('03-01|09-15');
});

test.each([
  ['14:30', '14:30'],
  ['9:05:00', '09:05'],
  ['14h30', '14:30'],
  ['14.30 Uhr', '14:30'],
  ['3 pm', '15:00'],
  ['12:00 a.m.', '00:00'],
  ['12:00 CET', '12:00'],
  ['1 p.m. (Irish time)', '13:00'],
  ['1430', '14:30'],
  ['noon', '12:00'],
  [number('0.5416666666666666'), '13:00'],
  [dateCell('16:00:00'), '16:00'],
  ['25:00', 'invalid.type'],
  ['12:00 T-1', 'invalid.type'],
  [number('12.3'), 'invalid.type'],
])('a cut-off of %j is %s', (cell, value) => expect(one(of('410100'), cell)).toBe(value));

test('time zones get their IANA name', () => {
  expect(read(of('410092'), ['europe/paris', 'Luxembourg', 'MEZ', 'Asia/Kolkata', 'Mars/Olympus'])).toEqual([
    'Europe/Paris',
    'Europe/Luxembourg',
    'CET',
    'Asia/Kolkata',
    'invalid.list',
  ]);
});

describe('two-digit dates with the year first', () => {
  test.each(['Launch (yy-mm-dd)', 'Startdatum ÅÅ-MM-DD'])('are read so under %j', (header) => {
    expect(read(LAUNCH, ['15-03-16', '20-04-03'], { header })).toEqual(['2015-03-16', '2020-04-03']);
  });

  test('are held where only the values suggest it, until that is confirmed', () => {
    const cells = ['98-03-16', '05-11-20'];
    const { values, question } = readColumn(LAUNCH, cells);
    expect(values).toEqual(['held.date_order 1998-03-16', 'held.date_order 2005-11-20']);
    expect(read(LAUNCH, cells, { choice: question?.answers[0].choice })).toEqual(['1998-03-16', '2005-11-20']);
  });

  test('are not seen in a column with one day that does not exist', () => {
    expect(read(LAUNCH, ['31-04-20', '15-03-99'])).toEqual(['invalid.type', '1999-03-15']);
  });
});

describe('dashed dates that fit the year first and last', () => {
  const cells = ['15-03-16', '18-07-02'];

  test('are held, and each answer reads them its way', () => {
    const { values, question } = readColumn(LAUNCH, cells);
    expect(values).toEqual(['held.date_order 2015-03-16', 'held.date_order 2018-07-02']);
    expect(question?.answers.map(({ label, choice }) => [label, ...read(LAUNCH, cells, { choice })])).toEqual([
      ['Year first', '2015-03-16', '2018-07-02'],
      ['Day first', '2016-03-15', '2002-07-18'],
    ]);
  });

  test.each([
    [{ hint: { dateOrder: 'ymd' } }, '2015-03-16'],
    [{ hint: { dateOrder: 'dmy' } }, '2016-03-15'],
    [{ header: 'Start (dd-mm-jj)' }, '2016-03-15'],
    [{ beside: { Koersdatum: ['30-11-2026', '30-11-2026'] } }, '2016-03-15'],
  ])('are settled by %j', (setting, value) => {
    expect(read(LAUNCH, cells, setting)[0]).toBe(value);
  });

  test('are settled by one date that cannot begin with its year', () => {
    expect(read(LAUNCH, [...cells, '12-01-99'])).toEqual(['2016-03-15', '2002-07-18', '1999-01-12']);
  });
});

describe('date cells that show no day', () => {
  const month = (text, shown) => ({ kind: 'date', text, serial: '1', shown });

  test('are held where the spreadsheet supplied the 1st', () => {
    expect(one(LAUNCH, month('2015-03-01', 'Mar-15'))).toBe('held.implausible 2015-03-01');
  });

  test('are read where the format only hides real days', () => {
    const cells = [month('2015-03-01', 'Mar-15'), month('2018-07-16', 'Jul-18')];
    expect(read(LAUNCH, cells)).toEqual(['2015-03-01', '2018-07-16']);
  });

  test("end a fiscal year on the month's last day", () => {
    expect(one(of('010440'), month('2025-12-01', 'Dec-25'))).toBe('12-31');
  });
});

test('a lone European midnight that says it is in UTC is held', () => {
  expect(one(LAUNCH, '2020-03-31T22:00:00Z')).toBe('held.time_zone 2020-03-31');
});

test.each([
  ['20150316.0', '2015-03-16'],
  ['16 marca 2015 r.', '2015-03-16'],
])('%s is %s', (cell, value) => {
  expect(one(LAUNCH, cell)).toBe(value);
});
