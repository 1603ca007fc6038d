import { z } from 'zod';
import { endpoint } from '../endpoint';

export const health = endpoint({
  method: 'GET',
  path: '/api/health',
  tag: 'Service',
  summary: 'Check that the hub can serve',
  description: 'Answers 503 while the database is not reachable.',
  access: 'public',
  answer: z.object({ status: z.literal('ok') }),
});
