import { Anchor, Text } from '@mantine/core';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import type { DeliverySummary, ValueChange } from '@/lib/contract/schemas/delivery';
import { displayValue } from '@/lib/convert/display';
import { cut } from '@/lib/read/cut';
import { Chip } from '../chips';
import { figure } from '../wording';

const STATUSES: Record<DeliverySummary['status'], { label: string; color: string }> = {
  draft: { label: 'Awaiting approval', color: 'yellow' },
  returned: { label: 'Sent back', color: 'gray' },
  sending: { label: 'Sending', color: 'blue' },
  sent: { label: 'Sent', color: 'green' },
  failed: { label: 'Failed', color: 'red' },
};

export function StatusChip({ status }: Pick<DeliverySummary, 'status'>): ReactElement {
  return <Chip color={STATUSES[status].color}>{STATUSES[status].label}</Chip>;
}

export const deliveryAddress = (id: string): string => `/deliveries/${id}`;

export function DeliveryLink({ id, children }: { id: string; children: ReactNode }): ReactElement {
  return (
    <Anchor component={Link} href={deliveryAddress(id)} prefetch={false} inherit underline="always">
      {children}
    </Anchor>
  );
}

/** When it was approved, or else drafted. */
export const dateOf = ({ approved_at, created_at }: DeliverySummary): string => approved_at ?? created_at;

export function changesText(changes: DeliverySummary['changes']): string {
  const kinds = (['changed', 'added', 'removed'] as const).filter((kind) => changes[kind] > 0);
  return kinds.map((kind) => `${figure(changes[kind])} ${kind}`).join(', ') || 'No changes';
}

export function valueText(value: string, isRate: boolean): string {
  if (value === '') return 'empty';
  return isRate ? displayValue({ type: 'decimal', unit: 'fraction' }, value) : value;
}

export const fieldText = ({ field, row }: Pick<ValueChange, 'field' | 'row'>): string =>
  row ? `${field.label} (${row})` : field.label;

export function Value({ value, isRate }: { value: string; isRate: boolean }): ReactElement {
  return (
    <Text span inherit c={value ? undefined : 'dimmed'} style={{ overflowWrap: 'anywhere' }}>
      {cut(valueText(value, isRate), 2000)}
    </Text>
  );
}
