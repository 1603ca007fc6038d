import { z } from 'zod';
import { MEDIA_TYPES } from '../download';
import { endpoint } from '../endpoint';
import { dataType, done } from '../schemas/fields';
import { senderDetails, senderName } from '../schemas/sender';

const common = { tag: 'Chasing', access: 'member', method: 'POST' } as const;
const count = z.number().int();

export const chasingRow = senderDetails.extend({
  sender: z.string().nullable().describe('Null for the ISINs that have none'),
  isins: count.describe('Its open share classes in the universe'),
  absent: count.describe('Without a record'),
  faulty: count.describe('Not Ready'),
  stale: count.describe('With a dated group older than the age limit. These may be faulty too'),
  current: count.describe('None of the three'),
  last_file: z.object({ filename: z.string(), uploaded_at: z.iso.datetime() }).nullable(),
  overdue: z.boolean().describe('No file of this data type has come within its frequency'),
  last_chased: z.object({ at: z.iso.datetime(), by: z.string() }).nullable(),
});
export type ChasingRow = z.infer<typeof chasingRow>;

const ageLimit = z.object({ age_limit_months: count.min(1).max(120) });

export const chasing = ageLimit.extend({ rows: z.array(chasingRow), total: count });
export type Chasing = z.infer<typeof chasing>;

export const getChasing = endpoint({
  ...common,
  method: 'GET',
  path: '/api/chasing',
  summary: 'What each sender owes for the universe, those who owe most first',
  query: z.object({ data_type: dataType }),
  answer: chasing,
});

export const setAgeLimit = endpoint({
  ...common,
  method: 'PUT',
  access: 'admin',
  path: '/api/chasing/settings',
  summary: 'Set the age from which a dated group is stale',
  body: ageLimit,
  answer: done,
});

export const owedBy = z.object({ sender: senderName, data_type: dataType });
export type OwedBy = z.infer<typeof owedBy>;

export const getChaseSheet = endpoint({
  ...common,
  path: '/api/chasing/sheet',
  summary: 'The request sheet for what one sender owes',
  body: owedBy,
  answer: { download: [MEDIA_TYPES.xlsx] },
});

export const chaseRequest = owedBy.extend({ note: z.string().trim().max(2000).optional() });
export type ChaseRequest = z.infer<typeof chaseRequest>;

export const chasePreview = z.object({
  to: z.array(z.string()),
  reply_to: z.string(),
  subject: z.string(),
  text: z.string(),
  attachment: z.string(),
  digest: z.string().describe('Send it as `expected`'),
});
export type ChasePreview = z.infer<typeof chasePreview>;

export const previewChase = endpoint({
  ...common,
  access: 'person',
  path: '/api/chasing/preview',
  summary: 'The mail that a chase would send',
  body: chaseRequest,
  answer: chasePreview,
});

export const sentChase = chasePreview.extend({
  refused: z.array(z.string()).describe('The contacts that the mail server refused. They are not in `to`'),
});
export type SentChase = z.infer<typeof sentChase>;

export const sendChase = endpoint({
  ...common,
  access: 'person',
  path: '/api/chasing',
  summary: "Mail a sender's contacts a request sheet for what it owes. Replies go to the caller",
  body: chaseRequest.extend({
    expected: z.string().max(64).optional().describe('If the mail is no longer the one previewed, the answer is 409'),
  }),
  answer: sentChase,
});
