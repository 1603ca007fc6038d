import { randomUUID } from 'node:crypto';
import AxeBuilder from '@axe-core/playwright';
import {
  type APIRequestContext,
  type APIResponse,
  test as base,
  expect,
  type Locator,
  type Page,
} from '@playwright/test';
import { mailedToken } from '../support/outbox';

export { expect };

export const PASSWORD = 'quince-jetty-58-compass';
export const COMPANY = 'Larch Asset Management';

export interface Account {
  email: string;
  token: string;
  /** For calls to the API as this user. */
  headers: { authorization: string };
}

export const newEmail = () => `user-${randomUUID().slice(0, 8)}@example.com`;

async function succeeded(sent: Promise<APIResponse>) {
  const response = await sent;
  await expect(response).toBeOK();
  return response.json();
}

export async function register(request: APIRequestContext, email = newEmail(), password = PASSWORD) {
  const data = { first_name: 'Test', last_name: 'User', company: COMPANY, email, password };
  await succeeded(request.post('/api/auth/register', { data }));
  return email;
}

async function logIn(request: APIRequestContext, email: string): Promise<Account> {
  const { access_token: token } = await succeeded(
    request.post('/api/auth/login', { form: { username: email, password: PASSWORD } }),
  );
  return { email, token, headers: { authorization: `Bearer ${token}` } };
}

/** A new firm's admin, registered through the API and the outbox. */
export async function newAccount(request: APIRequestContext): Promise<Account> {
  const email = await register(request);
  await succeeded(request.post('/api/auth/verify-email', { data: { token: mailedToken(email, '/verify') } }));
  return logIn(request, email);
}

/** Returns the invited address. */
export async function invite(request: APIRequestContext, { headers }: Account, role = 'user') {
  const params = { email: newEmail(), first_name: 'New', last_name: 'Colleague', role };
  await succeeded(request.post('/api/firms/invite-user', { headers, params }));
  return params.email;
}

export async function newColleague(request: APIRequestContext, admin: Account, role = 'user'): Promise<Account> {
  const email = await invite(request, admin, role);
  const data = { token: mailedToken(email, '/accept-invitation'), password: PASSWORD };
  await succeeded(request.post('/api/firms/accept-invitation', { data }));
  return logIn(request, email);
}

/** Gives the browser the token and the cookie, as a login does. */
export async function signIn(page: Page, { token, headers }: Account) {
  await page.goto('/icon.svg');
  await page.evaluate((value) => localStorage.setItem('token', value), token);
  await succeeded(page.request.get('/api/auth/me', { headers }));
}

/** Fills the fields, given by label, and presses the button. */
export async function submit(within: Page | Locator, button: string, fields: Record<string, string> = {}) {
  for (const [label, value] of Object.entries(fields)) await within.getByLabel(label, { exact: true }).fill(value);
  await within.getByRole('button', { name: button, exact: true }).click();
}

/** Keeps these requests waiting until the returned function is called, so that a passing state can be looked at. */
export async function holdBack(page: Page, url: string | RegExp) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(url, (route) => released.then(() => route.fallback()));
  return release;
}

/** No serious or critical finding by axe. Waits for the title, which is streamed, and for text to finish fading. */
export async function expectAccessible(page: Page) {
  await expect(page).toHaveTitle(/\S/);
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((animation) => !(animation instanceof CSSTransition) || animation.playState !== 'running'),
  );
  // The pages have no frames, so axe needs no second tab; nor need it describe each node that passes.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await axe.analyze();
  const findings = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(findings).toEqual([]);
}

/** Chromium logs every refused request, and many tests ask for a refusal. */
const REFUSED_REQUEST = /^Failed to load resource: the server responded with a status of 4\d\d/;

interface Fixtures {
  /** The console errors that don't fail the test. A test that provokes one pushes its pattern. */
  expectedErrors: RegExp[];
  /** A new firm, with the page signed in as its admin. The test still has to open a page. */
  firm: Account;
}

export const test = base.extend<Fixtures>({
  expectedErrors: [
    async ({ context }, use) => {
      const expected = [REFUSED_REQUEST];
      const errors: string[] = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (thrown) => errors.push(String(thrown.error())));
      await use(expected);
      expect(errors.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],
  firm: async ({ page, request }, use) => {
    const account = await newAccount(request);
    await signIn(page, account);
    await use(account);
  },
});
