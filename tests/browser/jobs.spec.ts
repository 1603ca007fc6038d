import { randomUUID } from 'node:crypto';
import { expect, expectAccessible, holdBack, test } from './fixtures';
import { addFiles, button, panel, READY_LIST } from './hub-page';

/** A real job would have ended before the test could look at it. */
const RUNNING = {
  id: randomUUID(),
  kind: 'upload',
  title: 'large.csv',
  files: ['large.csv'],
  status: 'running',
  progress: { file: 0, stage: 'saving', rows: 2500, total_rows: 10_000 },
  who: 'API key Nightly',
};

test('an upload is sent again under its key, left, and found finished; Imports shows and cancels a job', async ({
  page,
  firm: _,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const keys: (string | undefined)[] = [];
  await page.route('**/api/multi-file-upload/*', (route) =>
    keys.push(route.request().headers()['idempotency-key']) === 1 ? route.abort() : route.continue(),
  );
  const showResult = await holdBack(page, '**/api/uploads/*');

  await page.goto('/upload');
  await addFiles(page, READY_LIST);
  await button(page, 'Transform Data').click();
  await expect(panel(page, 'Transformation Failed')).toContainText('no file is saved twice');
  await button(page, 'Transform Data').click();
  await expect(page.getByText('You can leave this page')).toBeVisible();
  expect(keys).toEqual([expect.any(String), keys[0]]);

  const rows = [RUNNING];
  await page.route('**/api/jobs', (route) => route.fulfill({ json: { rows, total: rows.length } }));
  await page.route(`**/api/jobs/${RUNNING.id}/cancel`, (route) => route.fulfill({ json: rows.pop() }));
  await page.goto('/imports');
  const jobs = panel(page, 'In progress');
  await expect(jobs).toContainText('Saving large.csv: 2,500 of 10,000 rows');
  await expect(jobs.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '25');
  await expectAccessible(page);
  await button(jobs, 'Cancel large.csv').click();
  await expect(jobs).toBeHidden();

  showResult();
  await page.goto('/upload');
  await expect(panel(page, 'Ingestion Complete')).toContainText('ready.csv');
});
