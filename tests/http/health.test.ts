import { expect, test } from 'vitest';
import { GET } from '@/app/api/health/route';
import { useDatabase } from '../support/database';

useDatabase();

test('health answers without a login once the database is migrated', async () => {
  const response = await GET(new Request('http://hub.test/api/health'), { params: Promise.resolve({}) });
  expect(response.status).toBe(200);
  expect(await response.json()).toEqual({ status: 'ok' });
});
