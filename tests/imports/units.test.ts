import { expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { OfflineHub } from '@/lib/wiring/offline-hub';

const [A, B] = ['LU9000000018', 'LU9000000026'];

async function imported(file) {
  const hub = new OfflineHub();
  await hub.import(Buffer.from(file));
  return (isin) => hub.shareClasses.get(isin).records.openfunds;
}

test.each([
  ['Subscription cut-off', '14:00 CET', 'CET'],
  ['Subscription cut-off', '14:00 +01:00', 'Etc/GMT-1'],
  ['Subscription cut-off (Luxembourg time)', '14:00', 'Europe/Luxembourg'],
  ['Subscription cut-off (CET)', '14:00 (Irish time)', 'Europe/Dublin'],
])('%s of %s keeps its zone', async (header, time, zone) => {
  const record = await imported(`ISIN,${header}\n${A},${time}\n`);
  expect(record(A).values).toEqual({ OFST410100: '14:00', OFST410092: zone });
});

test('a second cut-off in another zone is held, as both share one zone field', async () => {
  const record = await imported(`ISIN,Subscription cut-off,Redemption cut-off\n${A},14:00 CET,12:00 GMT\n`);
  expect(record(A).flagged.OFST430100).toMatchObject({ state: 'held', message: expect.stringContaining('GMT') });
});

test("the currency of a cell's format comes before the header's", async () => {
  const amount = (z) => ({ t: 'n', v: 1000, z });
  const sheet = XLSX.utils.aoa_to_sheet([
    ['ISIN', 'Minimum initial investment (EUR)'],
    [A, amount('#,##0')],
    [B, amount('[$£-809]#,##0')],
  ]);
  const record = await imported(XLSX.write(XLSX.utils.book_new(sheet), { type: 'buffer' }));
  expect([A, B].map((isin) => record(isin).values.OFST400240)).toEqual(['EUR', 'GBP']);
});

test.each([
  ['WKN', 'OFST020015', { v: 981_000, z: '0.00E+00' }, 'A9ZZ01', /9\.81E\+05.*made a number/],
  ['Launch date', 'OFST010240', { v: 42_064, z: 'mmm-yy' }, '2018-07-16', /Mar-15.*no day/],
])(
  'a %s that the spreadsheet has changed is not saved, and the cause is named',
  async (header, id, cell, sound, cause) => {
    const sheet = XLSX.utils.aoa_to_sheet([
      ['ISIN', header],
      [A, { t: 'n', ...cell }],
      [B, sound],
    ]);
    const record = await imported(XLSX.write(XLSX.utils.book_new(sheet), { type: 'buffer' }));
    expect([A, B].map((isin) => record(isin).values[id])).toEqual([undefined, sound]);
    expect(record(A).flagged[id].message).toMatch(cause);
  },
);

test('a Polish word for paying out is a distribution policy', async () => {
  const record = await imported(`ISIN;Polityka dywidendowa\n${A};wypłata dywidendy\n`);
  expect(record(A).values.OFST020400).toBe('distributing');
});

test('a name with separate accents and no-break spaces is saved like the typed one', async () => {
  const record = await imported(`ISIN,Share class name\n${A},Me\u0301le\u0300ze\u00A0Actions A\n`);
  expect(record(A).values.OFST020060).toBe('Mélèze Actions A');
});
