import { Anchor, Button, Group, Progress, Table, Text } from '@mantine/core';
import Link from 'next/link';
import type { ReactElement } from 'react';
import type { ChasingRow } from '@/lib/contract/endpoints/chasing';
import { Chip } from '../_parts/chips';
import { DataTable } from '../_parts/data-table';
import lists from '../_parts/lists.module.css';
import { EditButton } from '../_parts/row-buttons';
import { counted, figure, inCell, moment } from '../_parts/wording';
import { FREQUENCY_NAMES } from '../universe/sender-dialog';

export const SHARES = [
  { share: 'absent', label: 'Absent', color: 'red.7' },
  { share: 'faulty', label: 'Faulty', color: 'yellow.6' },
  { share: 'stale', label: 'Stale', color: 'gray.6' },
  { share: 'current', label: 'Current', color: 'green.7' },
] as const;

function Owing({ row }: { row: ChasingRow }): ReactElement {
  // An ISIN that is both faulty and stale is drawn once, as faulty.
  const drawn = { ...row, stale: row.isins - row.absent - row.faulty - row.current };
  const shares = SHARES.filter(({ share }) => row[share] > 0);
  return (
    <>
      <Progress.Root aria-hidden size={8} mb={4} miw={200}>
        {shares.map(({ share, color }) => (
          <Progress.Section key={share} withAria={false} color={color} value={(100 * drawn[share]) / row.isins} />
        ))}
      </Progress.Root>
      <Text size="xs">{shares.map(({ share }) => `${figure(row[share])} ${share}`).join(' · ') || 'All closed'}</Text>
    </>
  );
}

function TwoLines({
  main,
  below,
  children,
}: {
  main: string;
  below?: string | null;
  children?: ReactElement | false;
}): ReactElement {
  return (
    <>
      <Group gap="0 8px">
        {main}
        {children}
      </Group>
      <Text size="xs" c="dimmed">
        {below}
      </Text>
    </>
  );
}

interface ChasingTableProps {
  rows: ChasingRow[];
  onOpen: (sender: string, step: 'edit' | 'chase') => void;
}

export function ChasingTable({ rows, onOpen }: ChasingTableProps): ReactElement {
  return (
    <DataTable label="Senders" className={lists.stacked} highlightOnHover>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>Sender</Table.Th>
          <Table.Th w="26%">ISINs</Table.Th>
          <Table.Th>Last file</Table.Th>
          <Table.Th>Last chased</Table.Th>
          <Table.Th ta="right">Actions</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row) => {
          const { sender, last_file: file, last_chased: chased } = row;
          const facts = [counted(row.isins, 'ISIN'), row.frequency && FREQUENCY_NAMES[row.frequency]];
          return (
            <Table.Tr key={sender ?? ''}>
              <Table.Td fw={500}>
                <TwoLines main={inCell(sender ?? 'No sender')} below={facts.filter(Boolean).join(' · ')} />
              </Table.Td>
              <Table.Td>
                <Owing row={row} />
              </Table.Td>
              <Table.Td>
                {sender && (
                  <TwoLines
                    main={file ? moment(file.uploaded_at) : 'No file yet'}
                    below={file && inCell(file.filename)}
                  >
                    {row.overdue && <Chip color="red">Overdue</Chip>}
                  </TwoLines>
                )}
              </Table.Td>
              <Table.Td>
                {sender && <TwoLines main={chased ? moment(chased.at) : 'Never chased'} below={chased?.by} />}
              </Table.Td>
              <Table.Td ta="right">
                {sender ? (
                  <Group gap={6} justify="flex-end" wrap="nowrap">
                    <EditButton label={`Edit ${sender}`} onClick={() => onOpen(sender, 'edit')} />
                    <Button
                      size="xs"
                      variant="default"
                      aria-label={`Chase ${sender}`}
                      disabled={row.current === row.isins}
                      onClick={() => onOpen(sender, 'chase')}
                    >
                      Chase
                    </Button>
                  </Group>
                ) : (
                  <Anchor component={Link} href="/universe" prefetch={false} size="sm">
                    Name their senders
                  </Anchor>
                )}
              </Table.Td>
            </Table.Tr>
          );
        })}
      </Table.Tbody>
    </DataTable>
  );
}
