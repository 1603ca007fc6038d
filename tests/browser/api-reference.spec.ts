import { expect, expectAccessible, test } from './fixtures';

test('the API reference opens without a login, and loads nothing from elsewhere', async ({ page, baseURL }) => {
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto('/api-reference');
  const operation = page.locator('#updateField');
  await operation.getByText('/api/data/update-field', { exact: true }).click();
  await expect(operation.getByText("A field's key or official code")).toBeVisible();
  await expect(operation.getByText('curl -X POST "$HUB/api/data/update-field"')).toBeVisible();
  await expectAccessible(page);
  expect([...origins]).toEqual([baseURL]);
});

test('an unknown path and a wrong method get the usual detail', async ({ request }) => {
  // next-auth's own sign-in route would be a way round the second factor.
  for (const path of ['/api/no/such/path', '/api/auth/callback/credentials']) {
    const unknown = await request.post(path);
    expect([unknown.status(), await unknown.json()]).toEqual([
      404,
      { detail: expect.stringContaining('no such path') },
    ]);
  }
  const wrong = await request.get('/api/auth/login');
  expect([wrong.status(), wrong.headers().allow]).toEqual([405, 'POST']);
  expect(await wrong.json()).toEqual({ detail: 'This path takes only POST.' });
});
