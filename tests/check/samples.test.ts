import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import type { ImportSettings } from '@/lib/map/plan';
import { OfflineHub } from '@/lib/wiring/offline-hub';

const FIXES: ImportSettings['choices'] = [
  { column: 'Cluster', choice: { target: { standard: 'openfunds', id: 'OFST001000' } } },
  { column: 'Max. redemption fee in favour of fund', choice: { scale: 'fraction' } },
];

async function load(hub: OfflineHub, name: string, choices: ImportSettings['choices'] = []) {
  const { audit, counts } = await hub.import(readFileSync(new URL(`../../samples/${name}`, import.meta.url)), {
    choices,
  });
  // Information is left out, as the samples' dates will one day be stale.
  const faults = audit.groups.filter(({ severity, rule }) => severity !== 'info' && rule !== 'date.future');
  const found = faults.map(({ rule, fieldId, count, isins }) => `${rule} ${fieldId} ${count === 1 ? isins[0] : count}`);
  return { ready: audit.ready, found: found.sort(), added: counts.added };
}

it('finds the three mistakes in the fund list', async () => {
  expect(await load(new OfflineHub(), 'fund-list.csv')).toEqual({
    added: 10,
    ready: 0,
    found: ['held.scale OFST451440 10', 'invalid.type OFST020560 LU9200001063', 'required.missing OFST001000 10'],
  });
});

it('finds what is planted in the other files, and nothing else', async () => {
  const hub = new OfflineHub();
  expect(await load(hub, 'fund-list.csv', FIXES)).toMatchObject({
    ready: 9,
    found: ['invalid.type OFST020560 LU9200001063'],
  });
  expect(await load(hub, 'emt.csv')).toMatchObject({
    ready: 7,
    found: [
      'held.implausible 07100 LU9200001071',
      'record.conflict 04010 LU9200001089',
      'required.missing 07130 LU9200001048',
    ],
  });
  expect(await load(hub, 'ept.xlsx')).toMatchObject({
    ready: 7,
    found: [
      'ept.scenario_order 02060 LU9200001030',
      'invalid.check_digit 00016 LU9200001055',
      'standards.disagree 01090 LU9200001089',
    ],
  });
  expect(await load(hub, 'fund-list-next-month.csv', FIXES)).toMatchObject({ added: 1, ready: 10 });
});
