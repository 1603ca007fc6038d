'use client';

import { Checkbox, Text, Textarea } from '@mantine/core';
import { useRouter } from 'next/navigation';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { draftDelivery } from '@/lib/contract/endpoints/deliveries';
import type { DeliverySummary } from '@/lib/contract/schemas/delivery';
import { FormDialog } from '../form-dialog';
import { counted, moment } from '../wording';
import { dateOf, deliveryAddress } from './delivery-parts';

/** Drafts one correction for each of these deliveries. */
export function CorrectionDialog({ of, onClose }: { of: DeliverySummary[]; onClose: () => void }): ReactElement {
  const router = useRouter();
  const [reason, setReason] = useState('');
  const [changesOnly, setChangesOnly] = useState(true);
  // After a failure part of the way, another click goes on with the rest.
  const [drafted] = useState(new Map<string, string>());

  async function draft(): Promise<string> {
    for (const { id, recipient_id } of of) {
      if (drafted.has(id)) continue;
      const body = { corrects: id, reason, changes_only: changesOnly };
      drafted.set(id, (await call(draftDelivery, { params: { id: recipient_id ?? '' }, body })).id);
    }
    const [only = ''] = drafted.values();
    router.push(drafted.size === 1 ? deliveryAddress(only) : '/deliveries');
    return `${counted(drafted.size, 'correction')} drafted. Nothing is sent before approval.`;
  }

  const title = of.length === 1 ? 'Draft a correction' : `Draft ${of.length} corrections`;
  return (
    <FormDialog title={title} action="Draft" disabled={!reason.trim()} onSubmit={draft} onClose={onClose}>
      {of.map((delivery) => (
        <Text key={delivery.id} size="sm">
          <b>{delivery.recipient}</b>: corrects the delivery of {moment(dateOf(delivery))}.
        </Text>
      ))}
      <Textarea
        data-autofocus
        label="Reason"
        description="A recipient with a mailed link sees it."
        maxLength={1000}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
      <Checkbox
        label="Only the ISINs that were added or changed"
        description="Untick it for a recipient who replaces all its data with each file."
        checked={changesOnly}
        onChange={({ target }) => setChangesOnly(target.checked)}
      />
    </FormDialog>
  );
}
