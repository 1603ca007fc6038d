'use client';

import { Anchor, Group, Popover, Stack, Text, UnstyledButton } from '@mantine/core';
import { IconAlertTriangle, IconCheck, IconCircleDashed } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { type CoverageRow, getReadiness, type Readiness } from '@/lib/contract/endpoints/coverage';
import { type DataType, TRAITS } from '@/lib/standards/registry';
import { Chip } from './chips';
import { fundAddress } from './isin-link';
import classes from './parts.module.css';
import { Answered } from './states';
import { counted, DATA_TYPE_NAMES, figure, LISTED } from './wording';

function headline({ has_record, begun, closed, ready, blockers }: Readiness, name: string): string {
  if (ready) return `This ISIN has just become Ready in ${name}.`;
  if (blockers.length > 0 && begun) return `${counted(blockers.length, 'finding')} to settle in ${name}`;
  if (has_record && !begun) return `No ${name} has been uploaded for this ISIN, only a value or two from a fund list.`;
  return closed
    ? `This share class is closed, so it has no ${name} row.`
    : `No ${name} has been uploaded for this ISIN.`;
}

function Reasons({ isin, dataType }: { isin: string; dataType: DataType }): ReactElement {
  const answer = useAnswer(getReadiness, { params: { isin, dataType } });
  return (
    <Stack gap={8}>
      <Answered answer={answer} failure="Failed to load the reasons">
        {(readiness) => (
          <>
            <Text size="sm" fw={600}>
              {headline(readiness, DATA_TYPE_NAMES[dataType])}
            </Text>
            {readiness.begun &&
              readiness.blockers.slice(0, LISTED).map(({ rule, field, message }) => (
                <div key={`${rule} ${field.key} ${message}`}>
                  <Text size="sm">{field.label}</Text>
                  <Text size="xs" c="dimmed">
                    {message}
                  </Text>
                </div>
              ))}
            {readiness.begun && readiness.blockers.length > LISTED && (
              <Text size="xs" c="dimmed">
                +{figure(readiness.blockers.length - LISTED)} more
              </Text>
            )}
          </>
        )}
      </Answered>
      <Anchor component={Link} href={fundAddress(isin)} prefetch={false} size="sm">
        Open the fund record
      </Anchor>
    </Stack>
  );
}

/** Faulty data is a filled chip with a warning sign, and no data an empty one with a dashed edge. */
export function GapChip({ isFaulty, children }: { isFaulty: boolean; children: string }): ReactElement {
  return isFaulty ? (
    <Chip color="yellow" leftSection={<IconAlertTriangle size={13} aria-hidden />}>
      {children}
    </Chip>
  ) : (
    <Chip data-absent leftSection={<IconCircleDashed size={13} aria-hidden />}>
      {children}
    </Chip>
  );
}

export function ReadinessLegend(): ReactElement {
  return (
    <Group gap="4px 16px" fz="xs" c="dimmed">
      <Group gap={4}>
        <IconAlertTriangle size={13} aria-hidden /> Has data, with gaps or faults
      </Group>
      <Group gap={4}>
        <IconCircleDashed size={13} aria-hidden /> No data yet
      </Group>
    </Group>
  );
}

/** "Ready", or a "Missing" that explains itself on click. */
export function ReadinessBadge({ row, dataType }: { row: CoverageRow; dataType: DataType }): ReactElement {
  if (row[TRAITS[dataType].readyFlag]) {
    return (
      <Chip color="green" leftSection={<IconCheck size={13} aria-hidden />}>
        Ready
      </Chip>
    );
  }
  const isFaulty = row.begun.includes(dataType);
  const chip = <GapChip isFaulty={isFaulty}>Missing</GapChip>;
  const title = `${DATA_TYPE_NAMES[dataType]}: ${isFaulty ? 'has data, with gaps or faults' : 'no data yet'}`;
  if (row.data_types.length === 0) return <span title={title}>{chip}</span>;
  return (
    <Popover width="min(360px, 92vw)" position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <UnstyledButton className={classes.chipButton} title={title}>
          {chip}
        </UnstyledButton>
      </Popover.Target>
      <Popover.Dropdown>
        <Reasons isin={row.isin} dataType={dataType} />
      </Popover.Dropdown>
    </Popover>
  );
}
