import { Anchor, Group, Paper, Text } from '@mantine/core';
import { IconBell } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { getChasing } from '@/lib/contract/endpoints/chasing';
import { listConflicts } from '@/lib/contract/endpoints/conflicts';
import { listDeliveries } from '@/lib/contract/endpoints/deliveries';
import type { DataType } from '@/lib/standards/registry';
import { useUniverse } from '../_parts/universe-switch';
import { useStandards } from '../_parts/use-standards';
import { counted } from '../_parts/wording';

const NEWEST = { limit: 100, offset: 0 };

/** Few senders owe every standard, so one counts if it is late with what it has sent before, or has never sent a file. */
async function overdueSenders(dataTypes: DataType[]): Promise<number> {
  const answers = await Promise.all(dataTypes.map((data_type) => call(getChasing, { query: { data_type } })));
  const rows = answers.flatMap((answer) => answer.rows);
  const hasSent = new Set(rows.filter(({ last_file }) => last_file).map(({ sender }) => sender));
  const late = rows.filter(({ overdue, last_file, sender }) => overdue && (last_file || !hasSent.has(sender)));
  return new Set(late.map(({ sender }) => sender)).size;
}

/** What waits for a person today. With nothing waiting it takes no room. */
export function Attention(): ReactNode {
  const dataTypes = useStandards().map(({ dataType }) => dataType);
  const conflicts = useAnswer(listConflicts, { query: { limit: 1, offset: 0 } }).data?.total;
  const deliveries = useAnswer(listDeliveries, { query: NEWEST }).data?.rows;
  const overdue = useSWR(useUniverse().exists && `overdue ${dataTypes}`, () => overdueSenders(dataTypes)).data;
  const withStatus = (wanted: string): number | undefined =>
    deliveries?.filter(({ status }) => status === wanted).length;

  const items = [
    { count: withStatus('failed'), noun: 'sending', rest: 'failed', href: '/deliveries' },
    { count: withStatus('draft'), noun: 'draft', rest: 'to approve', href: '/deliveries' },
    { count: withStatus('returned'), noun: 'draft', rest: 'sent back', href: '/deliveries' },
    { count: conflicts, noun: 'conflict', rest: 'to settle', href: '/conflicts' },
    { count: overdue, noun: 'sender', rest: 'overdue', href: '/chasing' },
  ].flatMap(({ count, noun, rest, href }) => (count ? { text: `${counted(count, noun)} ${rest}`, href } : []));
  if (items.length === 0) return null;
  return (
    <Paper component="section" aria-label="Needs attention" withBorder px="md" py={8}>
      <Group gap="4px 20px">
        <Group gap={6}>
          <IconBell size={16} color="var(--mantine-color-yellow-text)" aria-hidden />
          <Text size="sm" fw={600}>
            Needs attention
          </Text>
        </Group>
        {items.map(({ text, href }) => (
          <Anchor key={text} component={Link} href={href} prefetch={false} size="sm">
            {text}
          </Anchor>
        ))}
      </Group>
    </Paper>
  );
}
