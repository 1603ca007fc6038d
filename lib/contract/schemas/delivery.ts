import { z } from 'zod';
import { dataType, fieldRef } from './fields';

const count = z.number().int();
const moment = z.iso.datetime();

export const isinCounts = z.object({ added: count, changed: count, removed: count });

export const DELIVERY_STATUSES = ['draft', 'returned', 'sending', 'sent', 'failed'] as const;

export const deliveryFile = z.object({
  name: z.string(),
  sha256: z.string(),
  size: count,
  isins: count,
  rows: count,
  withheld: count.describe('Cells that are held or invalid'),
  flattened: count.describe('Texts in a pipe file whose line breaks and pipes became spaces'),
});

export const deliverySummary = z
  .object({
    id: z.uuid(),
    recipient_id: z.uuid().nullable().describe('Null once the recipient is deleted'),
    recipient: z.string(),
    status: z.enum(DELIVERY_STATUSES).describe('`returned` is a draft that was sent back'),
    author: z.string(),
    created_at: moment,
    approver: z.string().nullable(),
    approved_at: moment.nullable(),
    sent_at: moment.nullable(),
    corrects: z.uuid().nullable(),
    reason: z.string().nullable(),
    changes_only: z.boolean(),
    files: z.array(deliveryFile),
    changes: isinCounts.describe('ISINs, against the last approved delivery or the one that it corrects'),
    left_out_count: count,
    downloads: count.describe('By mailed link'),
    last_error: z.string().nullable(),
  })
  .meta({ id: 'DeliverySummary' });
export type DeliverySummary = z.infer<typeof deliverySummary>;

export const heldBy = z.object({
  deliveries: z
    .array(deliverySummary.pick({ id: true, recipient: true, status: true, created_at: true }))
    .describe('The deliveries and drafts that keep this data all the same'),
});
export type HeldBy = z.infer<typeof heldBy>;

export const leftOutOfDelivery = z.object({
  isin: z.string(),
  data_type: dataType.nullable(),
  cause: z.string(),
  reason: z.string(),
});
export type LeftOutOfDelivery = z.infer<typeof leftOutOfDelivery>;

const topic = z.enum(['fee', 'risk', 'other']);
export type Topic = z.infer<typeof topic>;

/** How many changes of one field a delivery lists, and how many of its jumps. */
export const MOST_CHANGES_LISTED = 500;

export const changedField = z.object({ field: fieldRef, topic, count, jumps: count });
export type ChangedField = z.infer<typeof changedField>;

export const valueChange = z.object({
  field: fieldRef,
  row: z.string().describe('The language, period or listing, where the ISIN has several rows'),
  before: z.string(),
  after: z.string(),
  is_rate: z.boolean().describe('0.015 is 1.5%'),
});
export type ValueChange = z.infer<typeof valueChange>;

export const deliveryChange = z.discriminatedUnion('kind', [
  valueChange.extend({
    kind: z.literal('changed'),
    isin: z.string(),
    topic,
    jump: z.boolean().describe('A fee that doubled or halved, or a risk class that moved by two'),
  }),
  z.object({ kind: z.enum(['added', 'removed']), isin: z.string(), file: z.string() }),
]);
export type DeliveryChange = z.infer<typeof deliveryChange>;

export const DELIVERY_STEPS = [
  'draft',
  'return',
  'approve',
  'mail',
  'upload',
  'fail',
  'send',
  'retry',
  'revoke',
  'download',
] as const;
export type DeliveryStep = (typeof DELIVERY_STEPS)[number];

export const delivery = deliverySummary
  .extend({
    compared_with: z.uuid().nullable().describe('Null for a first delivery'),
    corrected_by: z.array(z.uuid()),
    left_out: z.array(leftOutOfDelivery),
    changed_fields: z.array(changedField).describe('Fees and risk classes first'),
    conflicts: z
      .object({
        rows: z.array(z.object({ isin: z.string(), field: fieldRef })).describe('The first 200'),
        total: count,
      })
      .describe("The open conflicts of a draft's ISINs"),
    destination: z.string().nullable().describe('Where it would be sent now'),
    warnings: z.array(z.string()).describe('What to know before it is sent, or sent again'),
    approval_refusal: z.string().nullable().describe('Why the caller cannot approve it'),
    links: z.array(z.object({ email: z.string(), expires_at: moment, state: z.enum(['open', 'expired', 'revoked']) })),
    events: z.array(
      z.object({ step: z.enum(DELIVERY_STEPS), who: z.string(), at: moment, detail: z.string().nullable() }),
    ),
  })
  .meta({ id: 'Delivery' });
export type Delivery = z.infer<typeof delivery>;
