import { expect, test } from 'vitest';
import { sendingProgress, serverProgress } from '@/app/(hub)/upload/progress';
import { enqueue } from '@/app/(hub)/upload/queue';
import { LIMITS } from '@/lib/read/limits';

const file = (name: string, size = 1) => ({ name, size, lastModified: 0 }) as File;

test('a file over the size limit is left out by name', () => {
  const { queue, refusals } = enqueue(
    [],
    [file('huge.csv', LIMITS.fileBytes + 1), file('FULL.XLSX', LIMITS.fileBytes)],
  );
  expect(queue.map((queued) => queued.file.name)).toEqual(['FULL.XLSX']);
  expect(refusals).toEqual(['huge.csv was not added: it is over the limit of 100 MB a file.']);
});

test('the list takes twenty files, each once', () => {
  const files = Array.from({ length: 21 }, (_, index) => file(`${index}.csv`));
  const { queue, refusals } = enqueue([{ file: file('0.csv') }], files);
  expect(queue).toHaveLength(20);
  expect(refusals).toEqual(['20.csv was not added: one upload takes at most 20 files.']);
});

test('new files replace those that failed', () => {
  expect(enqueue([{ file: file('bad.csv'), hasFailed: true }], [file('good.csv')]).queue).toEqual([
    { file: file('good.csv') },
  ]);
});

test('progress runs from 20 to 80 with the bytes, then with the saved rows, and stops short of 100', () => {
  const saving = (rows: number) => serverProgress({ file: 0, stage: 'saving', rows, total_rows: 2000 }, ['emt.csv']);
  expect([0, 0.5, 1].map((share) => sendingProgress(share).percent)).toEqual([20, 50, 80]);
  expect(saving(1000)).toMatchObject({ percent: 90, text: 'Saving emt.csv: 1,000 of 2,000 rows' });
  expect(saving(2000).percent).toBe(99);
});
