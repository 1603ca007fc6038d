import { Button, Group, Paper, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { Fund, FundRecordView } from '@/lib/contract/endpoints/funds';
import type { FieldRef } from '@/lib/contract/schemas/fields';
import { DATA_TYPE_NAMES, figure, LISTED } from '../../_parts/wording';
import { ListedValue, originText } from '../listed-value';
import classes from './fund.module.css';

type OnJump = (field: Pick<FieldRef, 'data_type' | 'key'>) => void;

function Blockers({
  record: { data_type, blockers },
  onJump,
}: {
  record: FundRecordView;
  onJump: OnJump;
}): ReactElement {
  return (
    <Group component="li" gap="4px 6px">
      <IconAlertTriangle size={16} aria-hidden color="var(--mantine-color-yellow-text)" />
      <Text span size="sm" mr={2}>
        <b>{DATA_TYPE_NAMES[data_type]}</b> is held back by
      </Text>
      {blockers.slice(0, LISTED).map((field) => (
        <Button key={field.key} size="compact-xs" variant="default" fw={500} maw="100%" onClick={() => onJump(field)}>
          {field.label}
        </Button>
      ))}
      {blockers.length > LISTED && (
        <Text span size="sm" c="dimmed">{`and ${figure(blockers.length - LISTED)} more`}</Text>
      )}
    </Group>
  );
}

/** The key facts, and what keeps each begun record from being Ready. */
export function FundSummary({ fund, onJump }: { fund: Fund; onJump: OnJump }): ReactElement {
  const heldBack = fund.records.filter(({ begun, ready, blockers }) => begun && !ready && blockers.length > 0);
  return (
    <Paper component="section" aria-label="Summary" withBorder radius="md">
      <dl className={classes.keyFacts}>
        {fund.key_facts.map(({ label, cell }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <ListedValue cell={cell} />
              {cell && <small title={originText(cell)}>{DATA_TYPE_NAMES[cell.field.data_type]}</small>}
            </dd>
          </div>
        ))}
      </dl>
      {heldBack.length > 0 && (
        <ul aria-label="What blocks Ready" className={classes.blockers}>
          {heldBack.map((record) => (
            <Blockers key={record.data_type} record={record} onJump={onJump} />
          ))}
        </ul>
      )}
    </Paper>
  );
}
