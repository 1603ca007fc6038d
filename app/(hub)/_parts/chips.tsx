import { Badge, type BadgeProps } from '@mantine/core';
import { IconAlertCircle, IconAlertTriangle, IconInfoCircle } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import type { RecordCell } from '@/lib/contract/endpoints/funds';
import type { Severity } from '@/lib/record/finding';
import { confidenceBand, confidenceText, NOT_AVAILABLE, qualityBand, scoreText } from './bands';
import classes from './parts.module.css';

/** A short status, which never shrinks in a table or a row. */
export function Chip(props: BadgeProps): ReactElement {
  return <Badge component="span" color="gray" fw={500} className={classes.chip} {...props} />;
}

/** Marks a cell that exports leave empty. */
export function StateChip({ state }: { state: RecordCell['state'] }): ReactNode {
  if (state === 'held') return <Chip color="yellow">Held</Chip>;
  return state === 'invalid' && <Chip color="red">Invalid</Chip>;
}

export const SEVERITY_LOOKS = {
  error: { label: 'Error', color: 'red', Icon: IconAlertCircle },
  warning: { label: 'Warning', color: 'yellow', Icon: IconAlertTriangle },
  info: { label: 'Info', color: 'gray', Icon: IconInfoCircle },
} as const;

export function SeverityChip({ severity }: { severity: Severity }): ReactElement {
  const { label, color, Icon } = SEVERITY_LOOKS[severity];
  return (
    <Chip color={color} leftSection={<Icon size={13} aria-hidden />}>
      {label}
    </Chip>
  );
}

export function QualityChip({ score }: { score: number | null }): ReactElement {
  if (score === null) return <Chip>{NOT_AVAILABLE}</Chip>;
  const { label, color } = qualityBand(score);
  return <Chip color={color}>{`${scoreText(score)} ${label}`}</Chip>;
}

export function ConfidenceChip({ confidence }: { confidence: number }): ReactElement {
  const { label, color } = confidenceBand(confidence);
  return <Chip color={color}>{`${confidenceText(confidence)} ${label}`}</Chip>;
}
