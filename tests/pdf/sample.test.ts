import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { OfflineHub } from '@/lib/wiring/offline-hub';
import { TODAY } from '../support/sound-records';

it('finds that the sample KID agrees with the sample EPT in all but its SRI', async () => {
  vi.setSystemTime(TODAY);
  onTestFinished(() => void vi.useRealTimers());
  const hub = new OfflineHub();
  await hub.import(readFileSync('samples/ept.xlsx'));
  const { isins, audit, plan } = await hub.import(readFileSync('samples/kid.pdf'));
  expect(isins).toEqual(['LU9200001022']);
  expect(plan.tables[0].columns.find(({ fact }) => fact?.target?.id === '00050')?.samples).toEqual([
    'Marram Bay Global Equity I EUR Acc',
  ]);
  expect(audit.groups.map(({ rule, fieldId }) => [rule, fieldId])).toEqual([['document.disagrees', '01090']]);
});
