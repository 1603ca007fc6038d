import { expect, it, onTestFinished } from 'vitest';
import { scratchStorage } from '../support/scratch';
import { startServer } from '../support/server';

it('with no trusted proxy, a made-up X-Forwarded-For does not get round the login limit', async () => {
  const storage = await scratchStorage();
  const server = await startServer({ env: { ...storage.env, RATE_LIMITS: 'on' } });
  onTestFinished(() => server.stop().then(storage.remove));
  const statuses = [];
  for (let i = 1; i <= 11; i++) {
    const response = await fetch(`${server.url}/api/auth/login`, {
      method: 'POST',
      headers: { 'x-forwarded-for': `198.51.100.${i}` },
      body: new URLSearchParams({ username: 'nobody@example.com', password: 'not-the-password' }),
    });
    statuses.push(response.status);
  }
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
});
