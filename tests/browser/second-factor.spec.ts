import type { Locator } from '@playwright/test';
import { TOTP } from 'otpauth';
import { expect, expectAccessible, newColleague, PASSWORD, submit, test } from './fixtures';

/** Returns the recovery codes, which are left on the screen. */
async function turnOn(within: Locator) {
  const secret = (await within.getByRole('note', { name: 'Key' }).innerText()).replaceAll(' ', '');
  await expectAccessible(within.page());
  await submit(within, 'Turn on', { 'Code from the app': new TOTP({ secret }).generate(), Password: PASSWORD });
  return (await within.getByRole('alert').locator('code').innerText()).split('\n');
}

test('an admin turns a second factor on and requires it, a colleague must follow, and is reset', async ({
  page,
  request,
  firm,
}) => {
  const colleague = await newColleague(request, firm);
  const account = page.getByRole('button', { name: 'Account' });
  const logout = page.getByRole('button', { name: 'Logout' });
  await page.goto('/upload');
  await account.click();
  await page.getByRole('menuitem', { name: 'Second factor' }).click();
  const dialog = page.getByRole('dialog', { name: 'Second factor' });
  const [recoveryCode] = await turnOn(dialog);
  await page.keyboard.press('Escape');
  await dialog.getByRole('button', { name: 'Done' }).press('Enter');
  await expect(account).toBeFocused();

  await page.getByRole('button', { name: 'Firm Admin settings' }).click();
  await page.getByRole('switch', { name: 'Require a second factor' }).click();
  await submit(page, 'Require it');
  await expect(page.getByRole('switch')).toBeChecked();
  await page.keyboard.press('Escape');
  await logout.click();
  await expect(page).toHaveURL('/login');

  await page.goto('/funds');
  await submit(page, 'Login', { Email: colleague.email, Password: PASSWORD });
  await expect(page).toHaveURL('/second-factor?from=%2Ffunds');
  await turnOn(page.getByRole('main'));
  await submit(page, 'Done');
  await expect(page).toHaveURL('/funds');
  await logout.click();

  await submit(page, 'Login', { Email: firm.email, Password: PASSWORD });
  await submit(page, 'Login', { Code: 'wrong' });
  await expect(page.getByText('This code is not correct.')).toBeVisible();
  await submit(page, 'Login', { Code: recoveryCode });
  await page.getByRole('button', { name: 'Firm Admin settings' }).click();
  await submit(page, `Manage ${colleague.email}`);
  await page.getByRole('menuitem', { name: 'Reset second factor' }).click();
  await submit(page, 'Reset second factor');
  await expect(page.getByRole('row', { name: colleague.email })).toContainText('None');
});
