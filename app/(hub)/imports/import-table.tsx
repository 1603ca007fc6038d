import { ActionIcon, Button, Group, Menu, Table, Text, UnstyledButton } from '@mantine/core';
import {
  IconArrowBackUp,
  IconDots,
  IconDownload,
  IconPencil,
  IconRefresh,
  IconTable,
  IconTrash,
} from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { cut } from '@/lib/read/cut';
import { Chip } from '../_parts/chips';
import { DataTable } from '../_parts/data-table';
import { ImportScore } from '../_parts/import-score';
import lists from '../_parts/lists.module.css';
import parts from '../_parts/parts.module.css';
import { counted, DATA_TYPE_NAMES, figure, fileSize, moment } from '../_parts/wording';
import { useUser } from '../_shell/session';
import { FileIcon } from '../upload/file-icon';
import { downloadOriginal } from './download-original';
import type { Step } from './step-dialog';

export type ImportTask = 'audit' | 'documents' | 'changes' | 'sender' | Step;

interface RowProps {
  row: ImportSummary;
  onOpen: (task: ImportTask, row: ImportSummary) => void;
}

const STATUSES = {
  applied: { label: 'Applied', color: 'blue' },
  needs_isin: { label: 'Needs ISIN column', color: 'yellow' },
  undone: { label: 'Undone', color: 'gray' },
};

function countsText(counts: ImportSummary['counts']): string {
  const phrases = [
    counts.isins_added > 0 && `${figure(counts.isins_added)} new`,
    counts.values_filled > 0 && `${counted(counts.values_filled, 'gap')} filled`,
    counts.values_changed > 0 && `${counted(counts.values_changed, 'value')} changed`,
    counts.values_cleared > 0 && `${figure(counts.values_cleared)} cleared`,
    counts.older_not_applied > 0 && `${figure(counts.older_not_applied)} older, not applied`,
    counts.rejected_rows > 0 && `${counted(counts.rejected_rows, 'row')} rejected`,
  ];
  return phrases.filter(Boolean).join(' · ');
}

function Actions({ row, onOpen }: RowProps): ReactElement {
  const isAdmin = useUser().role !== 'user';
  const isApplied = row.status === 'applied';
  return (
    <Group gap={6} wrap="nowrap" justify="flex-end">
      {isApplied && (
        <Button size="compact-sm" fz="xs" variant="default" onClick={() => onOpen('changes', row)}>
          Changes
        </Button>
      )}
      <Button size="compact-sm" fz="xs" variant="default" onClick={() => onOpen('audit', row)}>
        Audit
      </Button>
      <Menu position="bottom-end" shadow="md">
        <Menu.Target>
          <ActionIcon variant="subtle" color="gray" aria-label={`More for ${row.filename}`}>
            <IconDots size={16} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<IconDownload size={16} />} onClick={() => downloadOriginal(row.id)}>
            Download the original
          </Menu.Item>
          {row.file_type === 'pdf' && (
            <Menu.Item leftSection={<IconTable size={16} />} onClick={() => onOpen('documents', row)}>
              All PDFs of its upload
            </Menu.Item>
          )}
          <Menu.Item leftSection={<IconRefresh size={16} />} onClick={() => onOpen('rerun', row)}>
            Run again
          </Menu.Item>
          {isApplied && (
            <Menu.Item leftSection={<IconArrowBackUp size={16} />} onClick={() => onOpen('undo', row)}>
              Undo
            </Menu.Item>
          )}
          {isAdmin && (
            <Menu.Item c="red" leftSection={<IconTrash size={16} />} onClick={() => onOpen('erase', row)}>
              Erase for good
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
    </Group>
  );
}

function ImportRow({ row, onOpen }: RowProps): ReactElement {
  const { label, color } = STATUSES[row.status];
  const isApplied = row.status === 'applied';
  return (
    <Table.Tr>
      <Table.Td>
        <Group gap={10} wrap="nowrap">
          <FileIcon name={row.filename} />
          <div>
            <Text size="sm" fw={500}>
              {row.filename}
            </Text>
            <Text size="xs" c="dimmed">
              {DATA_TYPE_NAMES[row.data_type]} · {fileSize(row.size)}
            </Text>
          </div>
        </Group>
      </Table.Td>
      <Table.Td>
        <Text size="sm" textWrap="nowrap">
          {moment(row.created_at)}
        </Text>
        <Text size="xs" c="dimmed">
          {row.uploaded_by}
        </Text>
      </Table.Td>
      <Table.Td>
        <UnstyledButton
          className={parts.editable}
          c={row.sender ? undefined : 'dimmed'}
          style={{ whiteSpace: row.sender ? undefined : 'nowrap' }}
          onClick={() => onOpen('sender', row)}
        >
          {cut(row.sender ?? 'Add sender', 32)}
          <IconPencil size={13} aria-hidden />
        </UnstyledButton>
      </Table.Td>
      <Table.Td>
        {isApplied && (
          <>
            <Text size="sm">{counted(row.counts.isins, 'ISIN')}</Text>
            <Text size="xs" c="dimmed">
              {countsText(row.counts)}
            </Text>
          </>
        )}
      </Table.Td>
      <Table.Td>
        <Chip color={color}>{label}</Chip>
      </Table.Td>
      <Table.Td>{isApplied && <ImportScore {...row} />}</Table.Td>
      <Table.Td>
        <Actions row={row} onOpen={onOpen} />
      </Table.Td>
    </Table.Tr>
  );
}

export function ImportTable({ rows, onOpen }: { rows: ImportSummary[]; onOpen: RowProps['onOpen'] }): ReactElement {
  return (
    <DataTable label="Imports" className={lists.stacked} highlightOnHover>
      <Table.Thead>
        <Table.Tr>
          {['File', 'Uploaded', 'Sender', 'Saved', 'Status', 'Quality'].map((name) => (
            <Table.Th key={name}>{name}</Table.Th>
          ))}
          <Table.Th ta="right">Actions</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row) => (
          <ImportRow key={row.id} row={row} onOpen={onOpen} />
        ))}
      </Table.Tbody>
    </DataTable>
  );
}
