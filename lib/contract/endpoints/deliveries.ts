import { z } from 'zod';
import { MEDIA_TYPES } from '../download';
import { endpoint } from '../endpoint';
import { delivery, deliveryChange, deliveryFile, deliverySummary, valueChange } from '../schemas/delivery';
import { dataType, done, fieldRef, fieldText, isinText, pageQuery } from '../schemas/fields';

const common = { tag: 'Deliveries', access: 'member' } as const;
const params = z.object({ id: z.string() });
const index = z.coerce.number<number>().int().min(0).max(100);
const total = z.number().int();
const file = { download: [MEDIA_TYPES.csv, MEDIA_TYPES.xlsx] };

export const draftRequest = z
  .object({
    corrects: z.string().nullish().describe('The id of an approved delivery to this recipient'),
    reason: z.string().trim().max(1000).nullish().describe('The recipient sees it'),
    changes_only: z.boolean().default(false).describe('Only the ISINs that were added or changed'),
  })
  .refine(({ corrects, reason }) => !corrects || reason, 'A correction needs a reason.');
export type DraftRequest = z.infer<typeof draftRequest>;

export const draftDelivery = endpoint({
  ...common,
  method: 'POST',
  path: '/api/recipients/{id}/deliveries',
  summary: "Draft a delivery: make and freeze a recipient's files",
  params,
  body: draftRequest,
  answer: delivery,
});

export const draftOutcome = z.object({
  recipient: z.string(),
  id: z.uuid().nullable(),
  refusal: z.string().nullable().describe('Why there is no draft'),
});
export type DraftOutcome = z.infer<typeof draftOutcome>;

export const draftAllDeliveries = endpoint({
  ...common,
  method: 'POST',
  path: '/api/deliveries',
  summary: 'Draft a delivery for every recipient. One whose open draft is up to date keeps that',
  answer: z.object({ rows: z.array(draftOutcome), total }),
});

export const deliveryQuery = z.object({
  recipient_id: z.string().optional(),
  state: z.enum(['open', 'approved']).optional().describe('`open`: drafts, and those sent back'),
  isin: isinText.optional().describe('Those that hold this ISIN'),
  import_id: z.string().optional().describe("Those that may hold this import's data"),
  upload_id: z.string().optional().describe("Those that may hold this upload's data"),
  ...pageQuery(25),
});
export type DeliveryQuery = z.infer<typeof deliveryQuery>;

export const listDeliveries = endpoint({
  ...common,
  method: 'GET',
  path: '/api/deliveries',
  summary: 'Drafts and the archive, newest first',
  query: deliveryQuery,
  answer: z.object({ rows: z.array(deliverySummary), total }),
});

export const getDelivery = endpoint({
  ...common,
  method: 'GET',
  path: '/api/deliveries/{id}',
  summary: 'One delivery, with what it leaves out and all its steps',
  params,
  answer: delivery,
});

export const changeQuery = z.object({ data_type: dataType.optional(), field: fieldText.optional(), ...pageQuery(25) });
export type ChangeQuery = z.infer<typeof changeQuery>;

export const listDeliveryChanges = endpoint({
  ...common,
  method: 'GET',
  path: '/api/deliveries/{id}/changes',
  summary: "A delivery's changes: jumps, fees and risk classes first",
  description: "It lists up to 500 changes and 500 jumps for each field. The delivery's own counts are complete.",
  params,
  query: changeQuery,
  answer: z.object({ rows: z.array(deliveryChange), total }),
});

export const getDeliveryFile = endpoint({
  ...common,
  method: 'GET',
  path: '/api/deliveries/{id}/files/{index}',
  summary: "A file's frozen bytes",
  params: params.extend({ index }),
  answer: file,
});

export const deleteDelivery = endpoint({
  ...common,
  method: 'DELETE',
  path: '/api/deliveries/{id}',
  summary: 'Delete a draft. An approved delivery gives 409',
  params,
  answer: done,
});

const deciding = { ...common, access: 'person', method: 'POST', params, answer: delivery } as const;

export const approveDelivery = endpoint({
  ...deciding,
  path: '/api/deliveries/{id}/approve',
  summary: 'Approve a draft, which queues its sending. Its author gets 403, unless the firm has no other active user',
  body: z.object({
    expected_warnings: z
      .array(z.string())
      .max(10)
      .optional()
      .describe('The `warnings` that the caller has seen. If there are others, the answer is 409'),
  }),
});

export const returnDelivery = endpoint({
  ...deciding,
  path: '/api/deliveries/{id}/return',
  summary: 'Send a draft back to its author',
  body: z.object({ comment: z.string().trim().min(1, 'Say what is wrong with the draft.').max(2000) }),
});

export const sendDelivery = endpoint({
  ...deciding,
  path: '/api/deliveries/{id}/send',
  summary: 'Retry a failed sending. What is known to have arrived is skipped',
  body: z.object({
    again: z.boolean().default(false).describe('Send it to everyone once more. New links replace the old ones'),
  }),
});

export const revokeLinks = endpoint({
  ...deciding,
  path: '/api/deliveries/{id}/revoke',
  summary: "Revoke a delivery's mailed links",
  body: z.object({ email: z.string().trim().toLowerCase().optional().describe("Only this address's link") }),
});

export const toldDelivery = deliverySummary.extend({
  wrong: z
    .array(valueChange)
    .describe("In a recipient's last delivery of the ISIN: the values that were corrected since"),
});
export type ToldDelivery = z.infer<typeof toldDelivery>;

export const listFundDeliveries = endpoint({
  ...common,
  method: 'GET',
  path: '/api/funds/{isin}/deliveries',
  summary: 'The approved deliveries that held an ISIN, newest first',
  params: z.object({ isin: isinText }),
  query: z.object(pageQuery(100)),
  answer: z.object({
    rows: z.array(toldDelivery),
    total,
    to_correct: z.array(toldDelivery).describe('Those with a wrong value, from all pages'),
  }),
});

export const toldValue = z.object({ field: fieldRef, row: z.string(), value: z.string(), is_rate: z.boolean() });
export type ToldValue = z.infer<typeof toldValue>;

export const getToldValues = endpoint({
  ...common,
  method: 'GET',
  path: '/api/funds/{isin}/deliveries/{id}',
  summary: 'What one delivery said about an ISIN',
  params: z.object({ isin: isinText, ...params.shape }),
  answer: z.object({ rows: z.array(toldValue), total }),
});

const byLink = { ...common, access: 'public', method: 'GET', query: z.object({ token: z.string().max(200) }) } as const;

export const linkedDelivery = z.object({
  firm: z.string(),
  approved_at: z.iso.datetime(),
  expires_at: z.iso.datetime(),
  is_correction: z.boolean(),
  reason: z.string().nullable(),
  changes_only: z.boolean(),
  is_corrected: z.boolean().describe('A later delivery corrects this one'),
  files: z.array(deliveryFile.pick({ name: true, sha256: true, size: true, isins: true })),
});
export type LinkedDelivery = z.infer<typeof linkedDelivery>;

export const openLink = endpoint({
  ...byLink,
  path: '/api/download',
  summary: 'What a mailed link offers. An expired or revoked one gives 403',
  answer: linkedDelivery,
});

export const downloadByLink = endpoint({
  ...byLink,
  path: '/api/download/{index}',
  summary: 'Download a file by its mailed link. Each download is logged',
  params: z.object({ index }),
  answer: file,
});
