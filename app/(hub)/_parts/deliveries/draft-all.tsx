'use client';

import { Button } from '@mantine/core';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { call, errorText } from '@/lib/client/call';
import { draftAllDeliveries } from '@/lib/contract/endpoints/deliveries';
import { notify } from '../notify';
import { useChange } from '../use-action';
import { counted } from '../wording';

const FAILURE = 'The drafts were not all made. Please try again.';

export function DraftAll(): ReactElement {
  const router = useRouter();
  const { busy, run } = useChange(FAILURE);

  async function draft(): Promise<void> {
    try {
      const { rows } = await call(draftAllDeliveries, {});
      const refusals = rows.flatMap(({ recipient, refusal }) => (refusal ? `${recipient}: ${refusal}` : []));
      const waiting = `${counted(rows.length - refusals.length, 'draft is', 'drafts are')} waiting for approval.`;
      notify({ ok: refusals.length === 0, text: [waiting, ...refusals].join(' ') });
      if (refusals.length < rows.length) router.push('/deliveries');
    } catch (error) {
      notify({ ok: false, text: errorText(error, FAILURE) });
    }
  }

  return (
    <Button loading={busy} onClick={() => run(draft)}>
      Draft for all recipients
    </Button>
  );
}
