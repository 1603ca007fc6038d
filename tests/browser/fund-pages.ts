import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { type Account, expect, submit } from './fixtures';
import { panel } from './hub-page';

export const [FIRST, NO_TRANSACTION_COSTS, DROPPED, NEW] = [
  'LU9200001014',
  'LU9200001048',
  'LU9200001105',
  'LU9200001113',
];
export const [LIST, NEXT_LIST] = ['fund-list.csv', 'fund-list-next-month.csv'];

export async function upload(page: Page, { headers }: Account, ...names: string[]) {
  for (const name of names) {
    const files = { name, mimeType: 'application/octet-stream', buffer: readFileSync(`samples/${name}`) };
    await expect(await page.request.post('/api/multi-file-upload/detect', { headers, multipart: { files } })).toBeOK();
  }
}

export const row = (page: Page, name: string) => page.getByRole('row', { name });
export const cell = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });
export const funds = (page: Page) => panel(page, 'Share classes').getByRole('link');

export async function fromMenu(menu: Locator, item: string) {
  await menu.click();
  await menu.page().getByRole('menuitem', { name: item }).click();
}

export async function confirm(page: Page, action: string) {
  await submit(page.getByRole('dialog'), action);
  await expect(page.getByRole('dialog')).toHaveCount(0);
}
