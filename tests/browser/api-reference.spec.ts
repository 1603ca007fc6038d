import { expect, expectAccessible, test } from './fixtures';

test('the API reference opens without a login, and loads nothing from elsewhere', async ({ page, baseURL }) => {
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto('/api-reference');
  const operation = page.locator('#updateField');
  await operation.getByText('/api/data/update-field', { exact: true }).click();
  await expect(operation.getByText("A field's key or official code")).toBeVisible();
  await expectAccessible(page);
  expect([...origins]).toEqual([baseURL]);
});
