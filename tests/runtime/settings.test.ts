import { afterEach, expect, test, vi } from 'vitest';
import { tlsDefault } from '@/db/server';
import { withSmtpDefaults } from '@/lib/accounts/mail/smtp';
import { refuseUnsafeStart } from '@/lib/runtime/safe-start';
import { settings } from '@/lib/runtime/settings';

function settingsWith(env: Record<string, string>) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  return settings();
}

afterEach(() => vi.unstubAllEnvs());

test('with nothing set, the hub is local, limits rates, and uses no outside service', () => {
  expect(settingsWith({ PORT: '', OPENAI_API_KEY: ' ' })).toMatchObject({
    appUrl: 'http://127.0.0.1:3000',
    rateLimits: true,
    trustedProxies: undefined,
    hosted: false,
    mail: undefined,
    model: undefined,
  });
});

test.each([
  [{ HOST: '0.0.0.0', PORT: '8080' }, 'http://localhost:8080'],
  [{ HOST: '::1' }, 'http://[::1]:3000'],
  [{ APP_URL: 'https://hub.example.com/', PORT: '8080' }, 'https://hub.example.com'],
])('links for %o start with %s', (env, appUrl) => {
  expect(settingsWith(env).appUrl).toBe(appUrl);
});

test('Vercel counts as hosted, behind one proxy, with workers that fit a function', () => {
  expect(() => settingsWith({ VERCEL: '1' })).toThrow('needs DATABASE_URL, AUTH_SECRET and APP_URL');
  const required = { DATABASE_URL: 'postgres://db.example.com/hub', AUTH_SECRET: 's', APP_URL: 'https://example.com' };
  expect(settingsWith(required)).toMatchObject({ hosted: true, trustedProxies: 1, workers: 2, workerMemoryMb: 640 });
});

test('a model server of your own needs no key', () => {
  const { model } = settingsWith({ OPENAI_BASE_URL: 'http://127.0.0.1:8000/v1', AI_MODEL: 'small' });
  expect(model).toEqual({ baseUrl: 'http://127.0.0.1:8000/v1', name: 'small' });
});

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number from 1 to 65535.'],
  [{ RATE_LIMITS: 'sometimes' }, 'RATE_LIMITS must be on or off.'],
  [{ APP_URL: 'hub.example.com' }, 'APP_URL must be an http:// or https:// address.'],
  [{ DATABASE_URL: 'mysql://user:secret@db.example.com' }, /^DATABASE_URL must start with postgres:\/\/\.$/],
  [{ RESEND_API_KEY: 'key' }, 'RESEND_API_KEY needs MAIL_FROM'],
  [{ SMTP_URL: 'smtp://mail.example.com' }, 'SMTP_URL needs MAIL_FROM'],
  [{ SMTP_URL: 'mail.example.com:587' }, 'SMTP_URL must be an smtp:// or smtps:// address.'],
  [{ SMTP_URL: 'smtp://mail.example.com', RESEND_API_KEY: 'key' }, 'not both'],
  [{ MAIL_FROM: 'Data Hub' }, 'MAIL_FROM must be an email address'],
  [{ MAIL_FROM: 'Data Hub hub@example.com' }, 'MAIL_FROM must be an email address'],
  [{ MAIL_FROM: 'Data Hub <hub@example.com' }, 'MAIL_FROM must be an email address'],
])('%o is refused by name', (env, message) => {
  expect(() => settingsWith(env)).toThrow(message);
});

const MAIL = { SMTP_URL: 'smtp://mail.example.com', MAIL_FROM: '"Larch, Hub" <hub@example.com>' };
const HOSTED = { HOSTED: '1', DATABASE_URL: 'postgres://db.example.com/hub', AUTH_SECRET: 's' };

test.each([{}, { HOST: '::1' }, { HOST: 'localhost', APP_URL: 'http://localhost:8080' }])(
  'with %o the hub serves loopback alone, and starts without a mail service',
  (env) => expect(() => refuseUnsafeStart(settingsWith(env))).not.toThrow(),
);

test.each([
  { HOST: '0.0.0.0' },
  { HOST: '::' },
  { HOST: '192.0.2.7', APP_URL: 'http://localhost:3000' },
  { HOST: '0.0.0.0', APP_URL: 'http://hub.example.com:3000' },
  { TRUSTED_PROXIES: '1' },
  { APP_URL: 'https://hub.example.com', TRUSTED_PROXIES: '0' },
  { ...HOSTED, APP_URL: 'http://localhost:3000' },
])('with %o others can reach the hub, so it starts only with a mail service', (env) => {
  expect(() => refuseUnsafeStart(settingsWith(env))).toThrow('set SMTP_URL or RESEND_API_KEY');
  expect(() => refuseUnsafeStart(settingsWith(MAIL))).not.toThrow();
});

test.each([{ APP_URL: 'https://hub.example.com', HOST: '0.0.0.0' }, { APP_URL: 'http://hub.example.com' }])(
  'with %o there must be a proxy, so the hub starts only with TRUSTED_PROXIES',
  (env) => {
    expect(() => refuseUnsafeStart(settingsWith({ ...MAIL, ...env }))).toThrow('set TRUSTED_PROXIES');
    expect(() => refuseUnsafeStart(settingsWith({ TRUSTED_PROXIES: '1' }))).not.toThrow();
  },
);

test.each([
  ['postgres://hub:secret@db.example.com/hub', 'verify-full'],
  ['postgres://192.0.2.7:6432/hub?application_name=hub', 'verify-full'],
  ['postgres://localhost.example.com/hub', 'verify-full'],
  ['postgres://localhost,db.example.com/hub', 'verify-full'],
  ['postgres://localhost/hub?host=db.example.com', 'verify-full'],
  ['postgres://db.example.com/hub?sslmode=', 'verify-full'],
  ['postgres://db.example.com/hub?sslmode=disable', undefined],
  ['postgres://db.example.com/hub?a=b&sslmode=require', undefined],
  ['postgres://hub@localhost/hub', undefined],
  ['postgres://127.0.0.1:5433/hub', undefined],
  ['postgres://[::1]/hub', undefined],
  ['postgres:///hub?host=/var/run/postgresql', undefined],
])('to %s the hub adds the TLS mode %s', (url, mode) => {
  vi.stubEnv('PGSSLMODE', '');
  expect(tlsDefault(url).ssl).toBe(mode);
});

test.each([
  ['smtp://user:p%40ss@mail.example.com:587', { requireTLS: 'true' }],
  ['smtp://mail.example.com?requireTLS=false', { requireTLS: 'false' }],
  ['smtp://mail.example.com?ignoreTLS=true', { ignoreTLS: 'true' }],
  ['smtp://127.0.0.1:25', { 'tls.rejectUnauthorized': 'false' }],
])('mail to %s is sent with %o', (url, expected) => {
  const options = [...new URL(withSmtpDefaults(url)).searchParams].filter(([name]) => /tls/i.test(name));
  expect(Object.fromEntries(options)).toEqual(expected);
});

test('at Vercel the hub starts only with the secret that lets the cron call in', () => {
  const env = { ...HOSTED, ...MAIL, VERCEL: '1', APP_URL: 'https://hub.example.com' };
  expect(() => refuseUnsafeStart(settingsWith(env))).toThrow('needs CRON_SECRET');
  expect(() => refuseUnsafeStart(settingsWith({ CRON_SECRET: 'secret' }))).not.toThrow();
});
