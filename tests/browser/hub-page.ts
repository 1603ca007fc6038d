import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { expect } from './fixtures';

export const [EQUITY, BOND] = ['LU9100000017', 'LU9200001063'];

export const csv = (name: string, ...lines: string[]) => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(lines.join('\n')),
});

export const sample = (path: string) => ({
  name: basename(path),
  mimeType: 'application/octet-stream',
  buffer: readFileSync(path),
});

export const READY_LIST = csv(
  'ready.csv',
  'isin,fund_name,fund_domicile,fund_currency,launch_date,fund_group_name',
  `${EQUITY},Larch Global Equity,LU,EUR,2015-03-16,Larch`,
  `${BOND},Larch Euro Bond,Luxembourg,CHF,2016-06-30,Larch`,
);

export const panel = (within: Page | Locator, name: string) => within.getByRole('region', { name, exact: true });
export const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
export const dialog = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });

export async function choose(within: Page | Locator, label: string, option: string | RegExp) {
  const select = within.getByRole('combobox', { name: label, exact: true });
  await select.click();
  await select.page().getByRole('option', { name: option, exact: true }).click();
}

export const addFiles = (page: Page, ...files: ReturnType<typeof csv>[]) =>
  page.getByLabel('Choose files').setInputFiles(files);

/** Opens the Data Hub and uploads the files. Returns the result card, which must have this title. */
export async function transform(page: Page, files: ReturnType<typeof csv>[], title = 'Ingestion Complete') {
  await page.goto('/upload');
  await addFiles(page, ...files);
  await expect(page.getByText('Pending')).toHaveCount(files.length);
  await button(page, 'Transform Data').click();
  await expect(panel(page, title)).toBeVisible({ timeout: 60_000 });
  return panel(page, title);
}

/** The statuses of an ISIN in Export Coverage: static data, EPT, EMT. */
export const statuses = (page: Page, isin: string) =>
  panel(page, 'Export Coverage')
    .getByRole('row', { name: isin })
    .getByText(/^(Ready|Missing)$/);

export async function downloaded(trigger: Locator) {
  const [download] = await Promise.all([trigger.page().waitForEvent('download'), trigger.click()]);
  return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
}

export const rowsOf = (content: Buffer, delimiter = ','): Record<string, string>[] =>
  parse(content, { columns: true, delimiter });

/** Exports static data that is all Ready, which downloads without a question. */
export async function exportedOpenfunds(page: Page) {
  await choose(page, 'Export Format', 'Openfunds v2.1');
  await choose(page, 'File Format', 'CSV');
  const { name, content } = await downloaded(button(page, 'Export Data'));
  expect(name).toBe('openfunds_export.csv');
  return rowsOf(content);
}
