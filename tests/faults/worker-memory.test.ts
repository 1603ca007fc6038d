import { expect, test } from 'vitest';
import { emtCsv, streamedWorkbook } from '@/bench/emt-file';
import { serve } from '../server/per-test';
import { newFirm } from '../support/hub-client';
import { postgresStorage } from './scene';

test('a file that exhausts its worker is refused by name, and the server goes on with the next', async () => {
  const env = await postgresStorage();
  const firm = await newFirm((await serve({ ...env, WORKER_MEMORY_MB: '64' })).url, env.DATA_DIR);
  // No row can be saved before the last one with its ISIN has been read, so the whole first half has to wait.
  const once = emtCsv(15_000);
  const twice = Buffer.concat([once, once.subarray(once.indexOf('\n') + 1)]);

  const { file_results } = await firm.upload({
    'twice.csv': twice,
    'large.xlsx': streamedWorkbook(10_000),
    'small.csv': emtCsv(20),
  });

  const refused = { success: false, error: expect.stringContaining('needs more memory than one file may take') };
  expect(file_results).toMatchObject([refused, refused, { success: true }]);
  expect((await firm.coverage()).total).toBe(20);
});
