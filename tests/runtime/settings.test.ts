import { afterEach, expect, test, vi } from 'vitest';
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
    trustedProxies: 0,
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

test('Vercel counts as hosted, behind one proxy', () => {
  expect(() => settingsWith({ VERCEL: '1' })).toThrow('needs DATABASE_URL, AUTH_SECRET and APP_URL');
  const required = { DATABASE_URL: 'postgres://db.example.com/hub', AUTH_SECRET: 's', APP_URL: 'https://example.com' };
  expect(settingsWith(required)).toMatchObject({ hosted: true, trustedProxies: 1 });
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
])('%o is refused by name', (env, message) => {
  expect(() => settingsWith(env)).toThrow(message);
});
