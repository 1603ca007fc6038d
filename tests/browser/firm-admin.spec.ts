import type { Page } from '@playwright/test';
import { mailsTo } from '../support/outbox';
import { COMPANY, expect, expectAccessible, invite, newColleague, newEmail, signIn, submit, test } from './fixtures';

const settingsIcon = (page: Page) => page.getByRole('button', { name: 'Firm Admin settings' });

async function openDrawer(page: Page) {
  await page.goto('/upload');
  await settingsIcon(page).click();
  const drawer = page.getByRole('dialog', { name: 'Firm Admin' });
  await expect(drawer.getByRole('heading', { name: COMPANY })).toBeVisible();
  return drawer;
}

test('an admin invites a colleague, resends the invitation and revokes it', async ({ page, firm }) => {
  const drawer = await openDrawer(page);
  const users = drawer.getByRole('table', { name: 'Users' });
  await expect(users.getByRole('columnheader')).toContainText(['Email', 'Name', 'Role', 'Status']);
  await expect(users.getByRole('cell')).toContainText([firm.email, 'Test User', 'Firm Admin', 'active']);

  await submit(drawer, 'Send Invite');
  await expect(drawer.getByRole('alert')).toHaveText('Email is required');
  await page.route('**/api/firms/invite-user*', async (route) => {
    await expect(drawer.getByRole('button', { name: 'Sending…' })).toBeDisabled();
    await route.continue();
  });
  const email = newEmail();
  await drawer.getByLabel('Role').selectOption('Firm Admin');
  await drawer.getByRole('textbox', { name: 'Email' }).fill(email);
  await submit(drawer, 'Send Invite', { 'First name': ' New ' });
  await expect(drawer.getByRole('alert')).toHaveText('Invitation sent.');
  await expect(drawer.getByRole('row', { name: email })).toContainText(/Firm Admin.*pending/);

  await drawer.getByRole('button', { name: `Resend ${email}` }).click();
  await expect.poll(() => mailsTo(email).length).toBe(2);
  await drawer.getByRole('button', { name: `Revoke ${email}` }).click();
  await submit(drawer, 'Revoke invitation');
  await expect(drawer.getByText('Nobody is waiting to join.')).toBeVisible();
});

test('a double click revokes nothing unasked, and the keyboard keeps its place', async ({ page, request, firm }) => {
  const [first, second] = [await invite(request, firm), await invite(request, firm), await invite(request, firm)];
  const drawer = await openDrawer(page);
  const revokes = drawer.getByRole('button', { name: /^Revoke user-/ });
  await revokes.first().dblclick();
  await expect(drawer.getByRole('alert')).toContainText(`Revoke the invitation of ${first}?`);
  await expect(revokes).toHaveCount(3);

  await drawer.getByRole('button', { name: 'Revoke invitation' }).press('Enter');
  await expect(revokes).toHaveCount(2);
  await expect(drawer.getByRole('button', { name: `Resend ${second}` })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(settingsIcon(page)).toBeFocused();
});

test('an admin changes roles and deactivates, but cannot leave the firm without an admin', async ({
  page,
  request,
  firm,
}) => {
  const { email, headers } = await newColleague(request, firm);
  const drawer = await openDrawer(page);
  const choose = async (user: string, option: string) => {
    await drawer.getByRole('button', { name: `Manage ${user}` }).click();
    await page.getByRole('menuitem', { name: option }).click();
  };
  await choose(firm.email, 'Make User');
  await submit(drawer, 'Make User');
  await expect(drawer.getByRole('alert')).toContainText('A firm needs at least one active admin.');

  const row = drawer.getByRole('row', { name: email });
  await choose(email, 'Make Firm Admin');
  await expect(row).toContainText('Firm Admin');
  await choose(email, 'Deactivate');
  await submit(drawer, 'Deactivate');
  await expect(row).toContainText('inactive');
  expect((await request.get('/api/auth/me', { headers })).status()).toBe(401);
  await choose(email, 'Reactivate');
  await expect(row.getByText('active', { exact: true })).toBeVisible();
});

test('an API key is shown once, and can be revoked', async ({ page, request, firm }) => {
  const drawer = await openDrawer(page);
  await drawer.getByRole('tab', { name: 'API keys' }).click();
  await submit(drawer, 'Create key', { 'Key name': 'Nightly' });
  const key = await drawer.getByText(/^hub_\w+$/).innerText();
  const statusWithKey = async () =>
    (await request.get('/api/coverage', { headers: { authorization: `Bearer ${key}` } })).status();
  expect(await statusWithKey()).toBe(200);
  await drawer.getByRole('tab', { name: 'People' }).click();
  await page.keyboard.press('Escape');
  await drawer.getByRole('tab', { name: 'API keys' }).click();
  await expect(drawer).toContainText(key);
  await submit(drawer, 'Done');
  await expect(drawer.getByRole('row', { name: 'Nightly' })).toContainText(firm.email);
  await expect(drawer).not.toContainText(key);

  await submit(drawer, 'Revoke Nightly');
  await submit(drawer, 'Revoke key');
  await expect(drawer.getByText('No API keys yet.')).toBeVisible();
  expect(await statusWithKey()).toBe(401);
});

test('the activity log pages back to the founding of the firm', async ({ page, request, firm }) => {
  for (let i = 0; i < 25; i++) await invite(request, firm);
  const drawer = await openDrawer(page);
  await drawer.getByRole('tab', { name: 'Activity log' }).click();
  await expect(drawer.getByText('Invited a colleague')).toHaveCount(25);
  await submit(drawer, 'Older');
  await expect(drawer.getByRole('row')).toContainText(['What', 'Signed in', 'Created the firm']);
  await expect(drawer.getByText('26 to 27 of 27')).toBeVisible();
});

test('a user has no settings icon, and is refused the panel', async ({ page, request, firm }) => {
  await signIn(page, await newColleague(request, firm));
  await page.goto('/upload?panel=admin');
  await expect(page.getByRole('dialog', { name: 'Firm Admin' }).getByRole('alert')).toHaveText(
    'You do not have permission to view this panel.',
  );
  await expect(page.getByRole('button', { name: 'Send Invite' })).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Logout' })).toBeVisible();
  await expect(settingsIcon(page)).toHaveCount(0);
});

test('the drawer says when there are no users, and when the firm cannot be loaded', async ({ page, firm }) => {
  await page.route('**/api/firms/my-firm/users', (route) => route.fulfill({ json: [] }));
  await page.route('**/api/firms/my-firm/invitations', (route) => route.fulfill({ status: 400, body: '' }));
  const drawer = await openDrawer(page);
  await expect(drawer.getByText('No users yet.')).toBeVisible();
  await expect(drawer.getByRole('alert')).toHaveText('Failed to load firm data');
  await expect(drawer).not.toContainText(firm.email);
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 375],
] as const) {
  test(`the drawer is accessible in ${colorScheme} mode, ${width} px wide`, async ({ page, request, firm }) => {
    await invite(request, firm);
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const drawer = await openDrawer(page);
    for (const name of ['People', 'API keys', 'Activity log']) {
      await drawer.getByRole('tab', { name }).click();
      await expect(drawer.getByRole('progressbar')).toHaveCount(0);
      await expectAccessible(page);
      expect(await drawer.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
    }
  });
}
