import { z } from 'zod';
import { endpoint } from '../endpoint';
import { done, queryFlag } from '../schemas/fields';
import { importId } from '../schemas/import';
import { senderDetails, senderName } from '../schemas/sender';

const common = { tag: 'Senders', access: 'member', path: '/api/senders' } as const;

export const senderRecord = senderDetails.extend({
  sender: z.string(),
  last_delivered_at: z.iso.datetime().nullable(),
  imports: z.number().int(),
  rank: z.number().int().nullable().describe('1 is the highest'),
});
export type SenderRecord = z.infer<typeof senderRecord>;

export const listSenders = endpoint({
  ...common,
  method: 'GET',
  summary: 'The senders, and when each last delivered',
  query: z.object({ all: queryFlag.describe('Also those that have delivered nothing') }),
  answer: z.object({ rows: z.array(senderRecord), total: z.number().int() }),
});

export const senderEdit = senderDetails.partial().extend({
  sender: senderName,
  new_name: senderName.optional().describe('Its imports and its ISINs of the universe follow'),
});
export type SenderEdit = z.infer<typeof senderEdit>;

export const saveSender = endpoint({
  ...common,
  method: 'PUT',
  summary: "Add a sender, or change a sender's name, contacts and frequency. What is left out stays",
  body: senderEdit,
  answer: done,
});

export const deleteSender = endpoint({
  ...common,
  method: 'DELETE',
  access: 'admin',
  summary: 'Delete a sender that neither an import nor the universe names',
  query: z.object({ sender: senderName }),
  answer: done,
});

export const senderSuggestion = z.object({
  suggestion: z
    .object({ sender: z.string(), by: z.enum(['layout', 'universe']) })
    .nullable()
    .describe('Null if the import has a sender, or if several are as likely'),
});
export type SenderSuggestion = z.infer<typeof senderSuggestion>;

export const suggestSender = endpoint({
  ...common,
  method: 'GET',
  path: '/api/imports/{id}/likely-sender',
  summary: 'Who probably sent an import, by its columns and its ISINs',
  params: importId,
  answer: senderSuggestion,
});
