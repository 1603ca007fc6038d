import type { Page } from '@playwright/test';
import { mailedToken } from '../support/outbox';
import {
  COMPANY,
  expect,
  expectAccessible,
  holdBack,
  invite,
  newAccount,
  newEmail,
  PASSWORD,
  register,
  submit,
  test,
} from './fixtures';

const OTHER_PASSWORD = 'walnut-ferry-23-prism';

const alert = (page: Page) => page.getByRole('main').getByRole('alert');

async function expectLogin(page: Page, email: string, password = PASSWORD, landing = '/upload') {
  await expect(page).toHaveURL('/login');
  await submit(page, 'Login', { Email: email, Password: password });
  await expect(page).toHaveURL(landing);
  await expect(page.getByRole('button', { name: 'Logout' })).toBeVisible();
}

test('a visitor registers, verifies the address, logs in and gets the page first asked for', async ({ page }) => {
  const email = newEmail();
  await page.goto('/funds');
  await expect(page.getByRole('button', { name: 'Login' })).toBeEnabled();
  await page.getByRole('link', { name: 'Register' }).click();
  await expect(page.getByText('DATA_DIR/outbox')).toBeVisible();
  const names = { 'First name': 'Test', 'Last name': 'User', Company: COMPANY };
  await submit(page, 'Register', { ...names, Password: PASSWORD, 'Confirm password': OTHER_PASSWORD });
  await expect(alert(page)).toHaveText('Passwords do not match');
  await submit(page, 'Register', { Password: 'short', 'Confirm password': 'short' });
  await expect(alert(page)).toHaveText('Password must be at least 8 characters long');
  await submit(page, 'Register', { Password: PASSWORD, 'Confirm password': PASSWORD });
  await expect(alert(page)).toHaveText('Email is required');
  await submit(page, 'Register', { Email: email.toUpperCase() });

  await expect(page).toHaveURL('/verify');
  await expect(page.getByLabel('Email', { exact: true })).toHaveValue(email);
  const letRedirect = await holdBack(page, /\/login/);
  await page.goto(`/verify?token=${mailedToken(email, '/verify')}`);
  await expect(alert(page)).toHaveText('Email verified successfully. Redirecting to login…');
  letRedirect();
  await expectLogin(page, email, PASSWORD, '/funds');
});

test('an unverified login leads to the verify page, which mails a new link', async ({ page, request }) => {
  const email = await register(request);
  const firstLink = mailedToken(email, '/verify');
  await page.goto('/login');
  await submit(page, 'Login', { Email: email, Password: OTHER_PASSWORD });
  await expect(alert(page)).toHaveText('Incorrect email or password.');
  await submit(page, 'Login', { Password: PASSWORD });
  await expect(page).toHaveURL('/verify');
  await expect(page.getByLabel('Email', { exact: true })).toHaveValue(email);
  await submit(page, 'Send verification link');
  await expect(alert(page)).toHaveText('Verification email sent. Please check your inbox.');
  expect(mailedToken(email, '/verify')).not.toBe(firstLink);

  await page.goto('/verify?token=unknown');
  await expect(alert(page)).toHaveText('Invalid or expired link');
});

test('a link opened in another browser names an outage, is tried again, and asks for the password', async ({
  page,
  request,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/api/auth/verify-email', (route) => route.abort(), { times: 1 });
  const email = await register(request);
  await register(request, email, OTHER_PASSWORD);
  await page.goto(`/verify?token=${mailedToken(email, '/verify')}`);
  await expect(alert(page)).toContainText('The server could not be reached');
  await submit(page, 'Try again');
  await submit(page, 'Verify', { Password: PASSWORD });
  await expectLogin(page, email);
});

test('a forgotten password is reset through the mailed link', async ({ page, request }) => {
  const { email } = await newAccount(request);
  const twice = { 'New password': OTHER_PASSWORD, 'Confirm new password': OTHER_PASSWORD };
  await page.goto('/reset-password');
  await expect(alert(page)).toHaveText('Invalid or missing reset token. Please request a new password reset.');
  await submit(page, 'Reset Password', twice);
  await expect(alert(page)).toHaveText('Invalid reset token');

  await page.getByRole('link', { name: 'Request a new link' }).click();
  await submit(page, 'Send Reset Link', { Email: email });
  await expect(alert(page)).toHaveText(
    'If your email exists in our system, you will receive a password reset link shortly.',
  );
  const link = `/reset-password?token=${mailedToken(email, '/reset-password')}`;
  await page.goto(link);
  await submit(page, 'Reset Password', twice);
  await expectLogin(page, email, OTHER_PASSWORD);
  await page.goto(link);
  await expect(alert(page)).toContainText('expired or was already used');
});

test('an invited colleague activates the account', async ({ page, request }) => {
  const email = await invite(request, await newAccount(request));
  await page.goto('/accept-invitation');
  await expect(alert(page)).toHaveText('Missing invitation token.');
  await page.goto('/accept-invitation?token=unknown');
  await expect(alert(page)).toContainText('This invitation has expired');
  await page.goto(`/accept-invitation?token=${mailedToken(email, '/accept-invitation')}`);
  await submit(page, 'Activate Account', { Password: 'short', 'Confirm password': 'short' });
  await expect(alert(page)).toHaveText('Passwords must match and be at least 8 characters.');
  await submit(page, 'Activate Account', { Password: PASSWORD, 'Confirm password': PASSWORD });
  await expectLogin(page, email);
});

test("a call that fails for no known cause shows the page's own error text", async ({ page }) => {
  await page.route('**/api/auth/login', (route) => route.fulfill({ status: 400, body: '' }));
  await page.goto('/login');
  await submit(page, 'Login', { Email: newEmail(), Password: PASSWORD });
  await expect(alert(page)).toHaveText('Login failed');
});

test('the privacy policy covers its seven subjects', async ({ page }) => {
  await page.goto('/privacy-policy');
  await expect(page.getByText('Last updated: September 2025')).toBeVisible();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Controller',
    'Data processed',
    'Purposes',
    'Retention',
    'Transfers',
    'Your rights',
    'Security',
  ]);
});

test('an unknown address shows the fallback, under the same security headers as any page', async ({ page }) => {
  const response = await page.goto('/no-such-page');
  await expect(page.getByRole('heading')).toHaveText('Unexpected Application Error!');
  expect(response?.status()).toBe(404);
  expect(response?.headers()).toMatchObject({
    'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
  });
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the public pages are accessible and fit a phone in ${colorScheme} mode`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 375, height: 700 });
    for (const path of [
      'login',
      'register',
      'verify',
      'forgot-password',
      'reset-password',
      'accept-invitation',
      'privacy-policy',
    ]) {
      await page.goto(`/${path}`);
      await expect(page.locator('button:disabled')).toHaveCount(0);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    }
  });
}
