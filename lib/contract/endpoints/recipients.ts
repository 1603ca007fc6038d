import { z } from 'zod';
import { STANDARD_IDS } from '@/lib/standards/types';
import { endpoint } from '../endpoint';
import { deliverySummary, isinCounts } from '../schemas/delivery';
import { done } from '../schemas/fields';
import { selection } from '../schemas/selection';
import { exportChoices, exportOptions } from './exports';
import { layoutOptions } from './layouts';

const common = { tag: 'Deliveries', access: 'member' } as const;
const params = z.object({ id: z.string() });

const standardFile = exportOptions
  .pick({ header_style: true, delimiter: true, version: true, period: true, listings: true, unknown: true })
  .extend({
    standard: z.enum(STANDARD_IDS),
    format: exportChoices.shape.format,
    private_columns: z.boolean().default(false).describe("True adds openfunds' private columns"),
  });

const layoutFile = layoutOptions
  .pick({ delimiter: true, period: true, listings: true })
  .extend({ layout: z.string().max(64).describe("A layout's id"), format: exportChoices.shape.format });

/** A delivery always holds the Ready ISINs as of its own day, so there is no `scope` and no `as_of`. */
export const recipientFile = z.union([standardFile, layoutFile], {
  error: 'A file needs a `standard` or a `layout`, a `format` (csv or xlsx), and valid export options.',
});
export type RecipientFile = z.infer<typeof recipientFile>;

const line = z
  .string()
  .trim()
  .regex(/^\P{Cc}*$/u, 'Names and folders must be on one line.');

const sftpServer = z.object({
  host: z
    .string()
    .trim()
    .toLowerCase()
    .max(253)
    .regex(
      /^([\w.-]+|[\da-f.]*:[\da-f.]*:[\da-f:.]*)$/,
      "Enter the server's name alone, without sftp://, a port or a folder.",
    ),
  port: z
    .number()
    .int()
    .min(1, 'Enter the port, which is usually 22.')
    .max(65_535, 'A port is at most 65535.')
    .default(22),
  username: line.min(1, 'Enter the SFTP user name.').max(200),
  folder: line.max(500).default('').describe("Empty for the user's home folder"),
});

export const recipientEdit = z
  .object({
    name: line.min(1, "Enter the recipient's name.").max(200),
    emails: z
      .array(
        z
          .string()
          .trim()
          .toLowerCase()
          .pipe(z.email({ error: ({ input }) => `"${String(input).slice(0, 80)}" is not an email address.` }).max(254)),
      )
      .max(20)
      .default([]),
    selection: selection.default({}),
    files: z.array(recipientFile).min(1, 'Choose at least one file.').max(12),
    sftp: sftpServer
      .extend({
        password: z.string().min(1, 'Enter the SFTP password.').max(1000).nullish(),
        private_key: z.string().trim().min(1, 'Paste the private key.').max(20_000).nullish(),
        passphrase: z.string().max(1000).nullish(),
      })
      .nullish()
      .describe(
        'In place of mailed links. Without a password or key the stored one stays, for the same server and user',
      ),
    schedule_day: z
      .number()
      .int()
      .min(1)
      .max(31)
      .nullish()
      .describe('A draft is prepared on this day of each month, or on the last day of a shorter one'),
  })
  .refine(({ emails, sftp }) => emails.length > 0 || sftp, 'Give the recipient an email address, or an SFTP server.');
export type RecipientEdit = z.infer<typeof recipientEdit>;

export const recipient = z
  .object({
    id: z.uuid(),
    name: z.string(),
    emails: z.array(z.string()),
    selection,
    files: z.array(recipientFile),
    sftp: sftpServer
      .extend({
        login: z.enum(['password', 'key']),
        host_key: z.string().nullable().describe('The pinned fingerprint'),
      })
      .nullable(),
    schedule_day: z.number().int().nullable(),
    next_draft_on: z.iso.date().nullable(),
    schedule_fault: z.string().nullable().describe('Why the schedule last made no draft'),
    last_delivery: deliverySummary.nullable().describe('The last approved one'),
    open_draft: z.uuid().nullable().describe('The newest draft that waits for approval'),
  })
  .meta({ id: 'Recipient' });
export type Recipient = z.infer<typeof recipient>;

export const listRecipients = endpoint({
  ...common,
  method: 'GET',
  path: '/api/recipients',
  summary: 'Who gets which files',
  answer: z.object({ rows: z.array(recipient), total: z.number().int() }),
});

const editing = { ...common, access: 'admin', body: recipientEdit, answer: recipient } as const;

export const createRecipient = endpoint({
  ...editing,
  method: 'POST',
  path: '/api/recipients',
  summary: 'Add a recipient',
});

export const updateRecipient = endpoint({
  ...editing,
  method: 'PUT',
  path: '/api/recipients/{id}',
  summary: "Replace a recipient's details",
  params,
});

export const deleteRecipient = endpoint({
  ...common,
  access: 'admin',
  method: 'DELETE',
  path: '/api/recipients/{id}',
  summary: 'Delete a recipient and its drafts. Its approved deliveries stay',
  params,
  answer: done,
});

export const changesSince = isinCounts.extend({
  corrected: z.number().int().describe('The ISINs with a value that was sent, and has another now under the same date'),
});
export type ChangesSince = z.infer<typeof changesSince>;

export const getRecipientChanges = endpoint({
  ...common,
  method: 'GET',
  path: '/api/recipients/{id}/changes',
  summary: "How a recipient's data has changed since its last approved delivery",
  params,
  answer: z.object({ changes: changesSince.nullable().describe('Null before the first delivery') }),
});

export const connectionTest = z.object({
  connected: z
    .boolean()
    .describe('False if the server showed another key than the pinned one. No login was tried then'),
  host_key: z.string().describe('The fingerprint that the server showed'),
});
export type ConnectionTest = z.infer<typeof connectionTest>;

export const testConnection = endpoint({
  ...common,
  access: 'admin',
  method: 'POST',
  path: '/api/recipients/{id}/connection',
  summary: "Log in to a recipient's SFTP server, and pin its host key",
  params,
  body: z.object({
    host_key: z.string().max(100).nullish().describe('A fingerprint to pin in place of the present one'),
  }),
  answer: connectionTest,
});
