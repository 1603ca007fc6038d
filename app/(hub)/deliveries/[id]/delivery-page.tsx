'use client';

import { Anchor, Group, Paper, Stack } from '@mantine/core';
import { IconChevronLeft } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { getDelivery } from '@/lib/contract/endpoints/deliveries';
import type { Delivery } from '@/lib/contract/schemas/delivery';
import { DeliveryLink, StatusChip } from '../../_parts/deliveries/delivery-parts';
import { Note } from '../../_parts/note';
import { PageHead } from '../../_parts/page-head';
import { Answered } from '../../_parts/states';
import { moment } from '../../_parts/wording';
import { useWhileSending } from '../use-while-sending';
import { Changes } from './changes';
import { DeliveryActions } from './delivery-actions';
import { Files } from './files';
import { History, Links } from './history';
import { LeftOut, OpenConflicts } from './left-out';

function Notes({ delivery }: { delivery: Delivery }): ReactNode {
  const {
    status,
    warnings,
    last_error,
    corrects,
    corrected_by,
    reason,
    changes_only,
    approval_refusal,
    destination,
    events,
  } = delivery;
  const returned = events.findLast(({ step }) => step === 'return');
  const notes = [
    last_error && (
      <Note key="error" severity="error">
        {last_error} {status === 'sending' ? 'The hub will try again.' : 'The files are kept.'}
      </Note>
    ),
    returned && (
      <Note key="returned" severity="warning">
        Sent back by {returned.who}: {returned.detail}
      </Note>
    ),
    ...(status === 'sent' ? [] : warnings).map((warning) => (
      <Note key={warning} severity="warning">
        {warning}
      </Note>
    )),
    ...corrected_by.map((id) => (
      <Note key={id} severity="warning">
        This was corrected by <DeliveryLink id={id}>a later delivery</DeliveryLink>.
      </Note>
    )),
    corrects && (
      <Note key="corrects" severity="info">
        This corrects <DeliveryLink id={corrects}>an earlier delivery</DeliveryLink>: {reason}
      </Note>
    ),
    changes_only && (
      <Note key="changes" severity="info">
        Its files have only the ISINs that were added or changed.
      </Note>
    ),
    status === 'draft' && (
      <Note key="approval" severity="info">
        Once approved, it goes to {destination}. {approval_refusal}
      </Note>
    ),
  ].filter(Boolean);
  return (
    notes.length > 0 && (
      <Paper withBorder radius="md" p="sm">
        <Stack gap={6}>{notes}</Stack>
      </Paper>
    )
  );
}

function Details({ delivery }: { delivery: Delivery }): ReactElement {
  const { recipient, status, corrects, author, created_at, approver, approved_at } = delivery;
  const description = (
    <Group gap={8} mt={2}>
      <StatusChip status={status} />
      <span>
        Drafted {moment(created_at)} by {author}.{approved_at && ` Approved ${moment(approved_at)} by ${approver}.`}
      </span>
    </Group>
  );
  return (
    <Stack>
      <PageHead title={`${corrects ? 'Correction' : 'Delivery'} to ${recipient}`} description={description}>
        <DeliveryActions delivery={delivery} />
      </PageHead>
      <Notes delivery={delivery} />
      <Files delivery={delivery} />
      <Links delivery={delivery} />
      <LeftOut delivery={delivery} />
      <OpenConflicts delivery={delivery} />
      <Changes delivery={delivery} />
      <History delivery={delivery} />
    </Stack>
  );
}

export function DeliveryPage({ id }: { id: string }): ReactElement {
  const answer = useAnswer(getDelivery, { params: { id } });
  useWhileSending(answer.data ? [answer.data] : [], answer.mutate);
  return (
    <Stack gap={4}>
      <Anchor
        component={Link}
        href="/deliveries"
        size="sm"
        w="fit-content"
        display="flex"
        style={{ alignItems: 'center' }}
      >
        <IconChevronLeft size={14} aria-hidden /> All deliveries
      </Anchor>
      <Answered answer={answer} failure="Failed to load the delivery">
        {(delivery) => <Details delivery={delivery} />}
      </Answered>
    </Stack>
  );
}
