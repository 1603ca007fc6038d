import { expect, test } from 'vitest';
import { OfflineHub } from '@/lib/wiring/offline-hub';

const A = 'LU9000000018';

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
