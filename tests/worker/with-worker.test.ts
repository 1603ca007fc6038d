import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '@/lib/pipeline/plan';
import type { WireLedger } from '@/lib/pipeline/wire';
import { Refusal } from '@/lib/read/refusal';
import { withWorker } from '@/lib/worker/with-worker';

const LIST = Buffer.from('isin,fund_name\nLU9000000018,Larch Global Equity\n');
const nothing = async () => '[]';

function importWith(ledger: Partial<WireLedger>, options = {}) {
  return withWorker(async ({ jobs, use }) => {
    use({ shareClasses: nothing, histories: nothing, delivered: nothing, post: async () => {}, ...ledger });
    await jobs.survey(LIST);
    return (await jobs.run(await jobs.plan(DEFAULT_SETTINGS, {}), DEFAULT_SETTINGS)).isins;
  }, options);
}

it('a refusal arrives as one', async () => {
  await expect(withWorker(({ jobs }) => jobs.survey(Buffer.alloc(0)))).rejects.toBeInstanceOf(Refusal);
});

it("a ledger's error reaches the caller as it was thrown, and the next job is unharmed", async () => {
  const outage = Object.assign(new Error('gone'), { code: 'ECONNREFUSED' });
  await expect(importWith({ post: () => Promise.reject(outage) })).rejects.toBe(outage);
  expect(await importWith({})).toEqual(['LU9000000018']);
});

it('a silent job is stopped, but only fails once its ledger calls have ended', async () => {
  let running = 0;
  const post = async () => {
    running++;
    await sleep(1500);
    running--;
  };
  await expect(importWith({ post }, { silenceMs: 1000 })).rejects.toThrow('more time');
  expect(running).toBe(0);
});

it('jobs beyond the size of the pool wait their turn', async () => {
  expect(await Promise.all(Array.from({ length: 6 }, () => importWith({})))).toEqual(Array(6).fill(['LU9000000018']));
});
