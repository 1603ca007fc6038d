import type { Page } from '@playwright/test';
import { expect, newAccount, PASSWORD, submit, test } from './fixtures';
import { addFiles, button, READY_LIST } from './hub-page';

const logout = (page: Page) => page.getByRole('button', { name: 'Logout' });
const storedToken = (page: Page) => page.evaluate(() => localStorage.getItem('token'));

test('login returns to the page that was asked for, but never to another site', async ({ page, request }) => {
  const { email } = await newAccount(request);
  await page.goto('/upload?panel=admin');
  await expect(page).toHaveURL(/\/login\?from=/);
  await submit(page, 'Login', { Email: email, Password: ` ${PASSWORD} ` });
  await expect(page).toHaveURL('/upload?panel=admin');

  await page.goto('/login?from=//other.invalid/page');
  await expect(page).toHaveURL('/upload');
});

test('logout ends the session in this tab, in other tabs and on the server', async ({
  page,
  context,
  request,
  firm,
}) => {
  const otherTab = await context.newPage();
  for (const tab of [otherTab, page]) {
    await tab.goto('/');
    await expect(logout(tab)).toBeVisible();
  }
  await logout(page).click();
  await expect(page).toHaveURL('/login');
  await expect(otherTab).toHaveURL(/\/login/);
  expect(await storedToken(page)).toBeNull();
  expect((await request.get('/api/auth/me', { headers: firm.headers })).status()).toBe(401);
});

test('a logout that cannot reach the server says so, hides the data, and goes on trying', async ({
  page,
  request,
  firm,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/api/auth/logout', (route) => route.abort());
  await page.goto('/upload');
  await logout(page).click();
  await expect(page.getByText('You are not logged out yet')).toBeVisible();
  await page.reload();
  await expect(page.getByText('You are not logged out yet')).toBeVisible();
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await page.unroute('**/api/auth/logout');
  await expect(page).toHaveURL('/login');
  expect((await request.get('/api/auth/me', { headers: firm.headers })).status()).toBe(401);
});

test('a spinner shows while the user loads, and a failed fetch is tried once more', async ({
  page,
  firm,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route(
    '**/api/auth/me',
    async (route) => {
      await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeVisible();
      await route.abort();
    },
    { times: 1 },
  );
  await page.goto('/upload');
  await page.getByRole('button', { name: 'Account' }).click();
  await expect(page.getByRole('menu')).toContainText(firm.email);
});

test('a user who cannot be loaded ends on the login page, and keeps the token', async ({
  page,
  firm,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/api/auth/me', (route) => route.abort());
  await page.goto('/upload');
  await expect(page.getByRole('button', { name: 'Login' })).toBeEnabled();
  expect(await storedToken(page)).toBe(firm.token);
});

test('a lost cookie is restored from the token, and a lost token takes the cookie with it', async ({
  page,
  context,
  firm,
}) => {
  const cookieValues = async () => (await context.cookies()).map(({ value }) => value);
  await context.clearCookies();
  await page.goto('/upload');
  await expect(logout(page)).toBeVisible();
  expect(await cookieValues()).toContain(firm.token);

  await page.evaluate(() => localStorage.removeItem('token'));
  await page.goto('/upload');
  await expect(page).toHaveURL(/\/login/);
  expect(await cookieValues()).not.toContain(firm.token);
});

test("when cookie and token are different users', the token wins", async ({ page, request, firm }) => {
  await page.request.get('/api/auth/me', { headers: (await newAccount(request)).headers });
  await page.goto('/upload');
  await page.getByRole('button', { name: 'Account' }).click();
  await expect(page.getByRole('menu')).toContainText(firm.email);
});

test('a session that ends elsewhere leads to the login page at the next call', async ({ page, request, firm }) => {
  await page.route('**/api/firms/my-firm/api-keys', async (route) => {
    await request.post('/api/auth/logout', { headers: firm.headers });
    await route.continue();
  });
  await page.goto('/upload?panel=admin');
  await page.getByRole('tab', { name: 'API keys' }).click();
  await expect(page).toHaveURL(/\/login/);
  await expect(page.getByText('Your session has ended.')).toBeVisible();
});

for (const [what, url, action] of [
  ['an upload', '**/api/multi-file-upload/*', 'Transform Data'],
  ['a change', '**/api/samples', 'Load sample data'],
]) {
  test(`${what} that is refused for its token leads to the login page, which remembers the origin`, async ({
    page,
    firm: _signedIn,
  }) => {
    // Only this call is refused, so that no other can be what leads away.
    await page.route(url, (route) => route.fulfill({ status: 401, json: { detail: 'Please log in first.' } }));
    await page.goto('/upload');
    await addFiles(page, READY_LIST);
    await expect(page.getByText('Pending')).toBeVisible();
    await button(page, action).click();
    await expect(page).toHaveURL('/login?from=%2Fupload');
    expect(await storedToken(page)).toBeNull();
  });
}

test('a page that fails shows the fallback, and can be tried again', async ({
  page,
  firm: _signedIn,
  expectedErrors,
}) => {
  expectedErrors.push(/TypeError/);
  await page.route('**/api/coverage', (route) => route.fulfill({ json: { rows: [null], total: 1 } }), { times: 1 });
  await page.goto('/funds');
  await expect(page.getByRole('heading', { name: 'Unexpected Application Error!' })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('TypeError');
  await button(page, 'Try again').click();
  await expect(page.getByText('No ISINs yet')).toBeVisible();
});

test('the password is changed from the account menu', async ({ page, request, firm }) => {
  const password = 'walnut-ferry-23-prism';
  await page.goto('/upload');
  await page.getByRole('button', { name: 'Account' }).click();
  await page.getByRole('menuitem', { name: 'Change password' }).click();
  await submit(page, 'Change password', {
    'Current password': PASSWORD,
    'New password': password,
    'Confirm new password': password,
  });
  await expect(page.getByText('Password changed.')).toBeVisible();
  await expect(await request.post('/api/auth/login', { form: { username: firm.email, password } })).toBeOK();
});

test('on a phone the menu drawer holds the links and Logout, and the colour scheme is remembered', async ({
  page,
  firm,
}) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto('/upload');
  await page.getByRole('button', { name: 'Switch to dark mode' }).click();
  await page.getByRole('button', { name: 'Open menu' }).click();
  const menu = page.getByRole('dialog', { name: 'Menu' });
  await expect(menu).toContainText(firm.email);
  await expect(menu.getByRole('navigation').getByRole('link')).toHaveText([
    'Data Hub',
    'Funds',
    'Imports',
    'Mappings',
    'Universe',
    'Gaps',
    'Conflicts',
    'Deliveries',
    'Recipients',
    'Layouts',
    'API',
  ]);
  await logout(page).click();
  await expect(page).toHaveURL('/login');
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', 'dark');
});
