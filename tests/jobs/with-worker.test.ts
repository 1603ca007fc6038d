import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { withWorker } from '@/lib/jobs/with-worker';
import { DEFAULT_SETTINGS } from '@/lib/map/plan';
import { Refusal } from '@/lib/read/refusal';
import type { WireStore } from '@/lib/store/wire';

const LIST = Buffer.from('isin,fund_name\nLU9000000018,Larch Global Equity\n');
const nothing = async (isins: string[]) => ({ items: '[]', covered: isins.length });
const EMPTY_STORE: WireStore = {
  shareClasses: nothing,
  histories: async (isins) => ({ ...(await nothing(isins)), dictionaries: [] }),
  contributed: async (_, isins) => ({ ...(await nothing(isins)), dictionary: null }),
  save: async () => {},
  restate: async () => {},
};

function importWith(store: Partial<WireStore>, options = {}) {
  return withWorker(async ({ tasks, use }) => {
    use({ ...EMPTY_STORE, ...store });
    await tasks.profile(LIST);
    const source = { id: 'sender:Larch', position: 1, day: '2026-01-15' };
    return (await tasks.run(await tasks.plan(DEFAULT_SETTINGS, {}), DEFAULT_SETTINGS, { source })).isins;
  }, options);
}

it('a refusal arrives as one', async () => {
  await expect(withWorker(({ tasks }) => tasks.profile(Buffer.alloc(0)))).rejects.toBeInstanceOf(Refusal);
});

it("a store's error reaches the caller as it was thrown, and the next job is unharmed", async () => {
  const outage = Object.assign(new Error('gone'), { code: 'ECONNREFUSED' });
  await expect(importWith({ save: () => Promise.reject(outage) })).rejects.toBe(outage);
  expect(await importWith({})).toEqual(['LU9000000018']);
});

it('a silent job is stopped, but only fails once its ledger calls have ended', async () => {
  let running = 0;
  const save = async () => {
    running++;
    await sleep(1500);
    running--;
  };
  await expect(importWith({ save }, { silenceMs: 1000 })).rejects.toThrow('more time');
  expect(running).toBe(0);
});

it('jobs beyond the size of the pool wait their turn', async () => {
  expect(await Promise.all(Array.from({ length: 6 }, () => importWith({})))).toEqual(Array(6).fill(['LU9000000018']));
});
