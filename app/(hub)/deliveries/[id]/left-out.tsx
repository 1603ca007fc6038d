import { Anchor, Group, Text } from '@mantine/core';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import type { Delivery, LeftOutOfDelivery } from '@/lib/contract/schemas/delivery';
import { STANDARD_OF } from '@/lib/standards/registry';
import { Chip } from '../../_parts/chips';
import { fundAddress } from '../../_parts/isin-link';
import { Panel } from '../../_parts/panel';
import { Rows } from '../../_parts/rows';
import { useFirstFew } from '../../_parts/use-first-few';
import { counted, DATA_TYPE_NAMES } from '../../_parts/wording';

interface RowProps extends Pick<LeftOutOfDelivery, 'isin' | 'data_type'> {
  text: string;
  /** What mends it, and where. */
  action: string;
  href: string;
}

function Row({ isin, data_type, text, action, href }: RowProps): ReactElement {
  return (
    <Group component="li" gap="xs">
      <Text span ff="monospace" fz={13}>
        {isin}
      </Text>
      {data_type && <Chip>{DATA_TYPE_NAMES[data_type]}</Chip>}
      <Text span size="sm" flex="1 1 220px">
        {text}
      </Text>
      <Anchor component={Link} href={href} prefetch={false} size="sm" aria-label={`${action} ${isin}`}>
        {action}
      </Anchor>
    </Group>
  );
}

function mending({ isin, data_type, cause }: LeftOutOfDelivery): Pick<RowProps, 'action' | 'href'> {
  if (cause === 'unknown') return { action: 'Upload', href: '/upload' };
  return {
    action: cause === 'closed' ? 'Open' : 'Fix',
    href: fundAddress(isin) + (data_type ? `?tab=${STANDARD_OF[data_type]}` : ''),
  };
}

export function LeftOut({ delivery: { left_out, left_out_count } }: { delivery: Delivery }): ReactNode {
  const { shown, moreLine } = useFirstFew(left_out, 'row');
  if (left_out.length === 0) return null;
  return (
    <Panel title="Left out" note={counted(left_out_count, 'ISIN')} flush>
      <Rows label="Left out">
        {shown.map((left) => (
          <Row key={JSON.stringify(left)} {...left} text={left.reason} {...mending(left)} />
        ))}
      </Rows>
      {moreLine}
    </Panel>
  );
}

export function OpenConflicts({ delivery: { conflicts } }: { delivery: Delivery }): ReactNode {
  const distinct = [...new Map(conflicts.rows.map((row) => [JSON.stringify(row), row]))];
  const { shown, moreLine } = useFirstFew(distinct, 'conflict');
  if (conflicts.total === 0) return null;
  return (
    <Panel title="Open conflicts" note={`Two sources disagree about ${counted(conflicts.total, 'value')}`} flush>
      <Rows label="Open conflicts">
        {shown.map(([key, { isin, field }]) => (
          <Row
            key={key}
            isin={isin}
            data_type={field.data_type}
            text={field.label}
            action="Settle"
            href={`/conflicts?isin=${isin}`}
          />
        ))}
      </Rows>
      {moreLine}
    </Panel>
  );
}
