'use client';

import { Anchor, Popover, Stack, Text, UnstyledButton } from '@mantine/core';
import { IconCheck, IconChevronDown } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { getReadiness, type Readiness } from '@/lib/contract/endpoints/coverage';
import type { DataType } from '@/lib/standards/types';
import { Chip } from './chips';
import { fundAddress } from './isin-link';
import classes from './parts.module.css';
import { Answered } from './states';
import { counted, DATA_TYPE_NAMES, figure, LISTED } from './wording';

interface ReadinessBadgeProps {
  isin: string;
  dataType: DataType;
  ready: boolean;
  /** Without a record, "Missing" is shown dimmed and not as a fault. */
  hasRecord?: boolean;
}

function headline({ has_record, closed, ready, blockers }: Readiness, name: string): string {
  if (ready) return `This ISIN has just become Ready in ${name}.`;
  if (blockers.length > 0 && has_record) return `${counted(blockers.length, 'finding')} to settle in ${name}`;
  return closed
    ? `This share class is closed, so it has no ${name} row.`
    : `No ${name} has been uploaded for this ISIN.`;
}

function Reasons({ isin, dataType }: Pick<ReadinessBadgeProps, 'isin' | 'dataType'>): ReactElement {
  const answer = useAnswer(getReadiness, { params: { isin, dataType } });
  return (
    <Stack gap={8}>
      <Answered answer={answer} failure="Failed to load the reasons">
        {(readiness) => (
          <>
            <Text size="sm" fw={600}>
              {headline(readiness, DATA_TYPE_NAMES[dataType])}
            </Text>
            {readiness.blockers.slice(0, LISTED).map(({ rule, field, message }) => (
              <div key={`${rule} ${field.key} ${message}`}>
                <Text size="sm">{field.label}</Text>
                <Text size="xs" c="dimmed">
                  {message}
                </Text>
              </div>
            ))}
            {readiness.blockers.length > LISTED && (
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

/** "Ready", or a "Missing" that explains itself on click. */
export function ReadinessBadge({ isin, dataType, ready, hasRecord = true }: ReadinessBadgeProps): ReactElement {
  if (ready) {
    return (
      <Chip color="green" leftSection={<IconCheck size={13} aria-hidden />}>
        Ready
      </Chip>
    );
  }
  return (
    <Popover width="min(360px, 92vw)" position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <UnstyledButton className={classes.chipButton} title={`Why is ${DATA_TYPE_NAMES[dataType]} missing?`}>
          <Chip color={hasRecord ? 'yellow' : 'gray'} rightSection={<IconChevronDown size={13} aria-hidden />}>
            Missing
          </Chip>
        </UnstyledButton>
      </Popover.Target>
      <Popover.Dropdown>
        <Reasons isin={isin} dataType={dataType} />
      </Popover.Dropdown>
    </Popover>
  );
}
