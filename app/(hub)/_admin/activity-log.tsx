import { Button, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { ACTIVITY_LABELS } from '@/lib/contract/activity-actions';
import { type ActivityEntry, firmActivity } from '@/lib/contract/endpoints/firms';
import { moment } from '../_parts/wording';
import { AdminTable, type Column } from './admin-table';
import { roleLabel } from './wording';

const PAGE_SIZE = 25;

function What({ action, detail }: ActivityEntry): ReactNode {
  return (
    <>
      {ACTIVITY_LABELS[action]}
      {Object.entries(detail).map(([name, value]) => (
        <Text key={name} size="xs" c="dimmed" ff={name === 'sha256' || name === 'isin' ? 'monospace' : undefined}>
          {name.replaceAll('_', ' ')}: {name === 'role' ? roleLabel(String(value)) : value}
        </Text>
      ))}
    </>
  );
}

const COLUMNS: Column<ActivityEntry>[] = [
  { title: 'What', cell: (entry) => <What {...entry} /> },
  { title: 'Who', width: '36%', cell: ({ who }) => who },
  { title: 'When', width: 164, cell: ({ at }) => moment(at) },
];

export function ActivityLog(): ReactNode {
  const [offset, setOffset] = useState(0);
  const { data, error } = useAnswer(firmActivity, { query: { limit: PAGE_SIZE, offset } });
  const total = data?.total ?? 0;
  const end = Math.min(offset + PAGE_SIZE, total);
  return (
    <Stack gap="sm">
      <AdminTable
        label="Activity log"
        rows={data?.rows}
        error={error}
        empty="Nothing has happened yet."
        columns={COLUMNS}
      />
      {total > PAGE_SIZE && (
        <Group gap="xs">
          <Text size="sm" c="dimmed" mr="auto">
            {offset + 1} to {end} of {total}
          </Text>
          <Button size="xs" variant="default" disabled={offset === 0} onClick={() => setOffset(offset - PAGE_SIZE)}>
            Newer
          </Button>
          <Button size="xs" variant="default" disabled={end === total} onClick={() => setOffset(offset + PAGE_SIZE)}>
            Older
          </Button>
        </Group>
      )}
    </Stack>
  );
}
