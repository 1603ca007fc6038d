'use client';

import { Button, Group, Select, Stack, Table, Text, TextInput } from '@mantine/core';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import { type ReactElement, useState } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { type DeliveryQuery, listDeliveries } from '@/lib/contract/endpoints/deliveries';
import { listRecipients } from '@/lib/contract/endpoints/recipients';
import type { DeliverySummary } from '@/lib/contract/schemas/delivery';
import { Chip } from '../_parts/chips';
import { DataTable } from '../_parts/data-table';
import { changesText, DeliveryLink, dateOf, StatusChip } from '../_parts/deliveries/delivery-parts';
import { DraftAll } from '../_parts/deliveries/draft-all';
import classes from '../_parts/lists.module.css';
import { PageHead } from '../_parts/page-head';
import { Pager } from '../_parts/pager';
import { Panel } from '../_parts/panel';
import { Answered, Empty } from '../_parts/states';
import { counted, figure, moment } from '../_parts/wording';
import { useWhileSending } from './use-while-sending';

const PAGE_SIZE = 25;
const ISIN_LENGTH = 12;

type Filter = Pick<DeliveryQuery, 'recipient_id' | 'isin'>;

const LISTS = {
  open: { title: 'Drafts', when: 'Drafted', empty: 'No draft is waiting' },
  approved: { title: 'Archive', when: 'Approved', empty: 'Nothing has been delivered yet' },
};

function DeliveryRow({ row }: { row: DeliverySummary }): ReactElement {
  return (
    <Table.Tr>
      <Table.Td>
        <Group gap={8}>
          <DeliveryLink id={row.id}>{row.recipient}</DeliveryLink>
          {row.corrects && <Chip>Correction</Chip>}
        </Group>
        <span className={classes.code}>{row.files.map(({ name }) => name).join(', ')}</span>
      </Table.Td>
      <Table.Td>
        {moment(dateOf(row))}
        <Text size="xs" c="dimmed">
          {row.approver ?? row.author}
        </Text>
      </Table.Td>
      <Table.Td>
        {changesText(row.changes)}
        <Text size="xs" c="dimmed">
          {row.left_out_count > 0 && `${figure(row.left_out_count)} left out`}
        </Text>
      </Table.Td>
      <Table.Td>
        <StatusChip status={row.status} />
        <Text size="xs" c="dimmed">
          {row.downloads > 0 && counted(row.downloads, 'download')}
        </Text>
      </Table.Td>
    </Table.Tr>
  );
}

function DeliveryList({ state, filter }: { state: keyof typeof LISTS; filter: Filter }): ReactElement {
  const { title, when, empty } = LISTS[state];
  const [offset, setOffset] = useState(0);
  const answer = useAnswer(listDeliveries, { query: { ...filter, state, limit: PAGE_SIZE, offset } });
  useWhileSending(answer.data?.rows ?? [], answer.mutate);
  return (
    <Panel title={title} flush>
      <Answered answer={answer} failure="Failed to load the deliveries">
        {({ rows, total }) =>
          total === 0 ? (
            <Empty title={filter.isin || filter.recipient_id ? 'None matches' : empty} />
          ) : (
            <>
              <DataTable label={title} className={classes.stacked}>
                <Table.Thead>
                  <Table.Tr>
                    <Table.Th w="40%">Recipient</Table.Th>
                    <Table.Th w="25%">{when}</Table.Th>
                    <Table.Th w="20%">ISINs</Table.Th>
                    <Table.Th>Status</Table.Th>
                  </Table.Tr>
                </Table.Thead>
                <Table.Tbody>
                  {rows.map((row) => (
                    <DeliveryRow key={row.id} row={row} />
                  ))}
                </Table.Tbody>
              </DataTable>
              <div className={classes.foot}>
                <Pager noun="rows" offset={offset} limit={PAGE_SIZE} total={total} onChange={setOffset} />
              </div>
            </>
          )
        }
      </Answered>
    </Panel>
  );
}

export function Deliveries(): ReactElement {
  const recipients = useAnswer(listRecipients, {}).data?.rows;
  const recipient = useSearchParams().get('recipient');
  const [isin, setIsin] = useState('');
  const filter = { recipient_id: recipient ?? undefined, isin: isin.length >= ISIN_LENGTH ? isin : undefined };
  return (
    <Stack>
      <PageHead
        title="Deliveries"
        description="One person drafts, another approves, and every file that went out is kept."
      >
        {recipients?.length === 0 && (
          <Button component={Link} href="/recipients">
            Set up recipients
          </Button>
        )}
        {Boolean(recipients?.length) && <DraftAll />}
      </PageHead>
      <Group gap="xs">
        <Select
          aria-label="Recipient"
          placeholder="All recipients"
          searchable
          clearable
          clearButtonProps={{ 'aria-label': 'Show all recipients' }}
          data={recipients?.map(({ id, name }) => ({ value: id, label: name }))}
          value={recipient}
          onChange={(id) => history.replaceState(null, '', id ? `?recipient=${id}` : location.pathname)}
        />
        <TextInput
          aria-label="ISIN"
          placeholder="A whole ISIN"
          maxLength={40}
          value={isin}
          onChange={({ target }) => setIsin(target.value.trim())}
        />
      </Group>
      <DeliveryList state="open" filter={filter} />
      <DeliveryList state="approved" filter={filter} />
    </Stack>
  );
}
