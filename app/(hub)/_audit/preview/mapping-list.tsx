import { ActionIcon, Modal, Table, Text } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { ImportAudit } from '@/lib/contract/endpoints/audit';
import { ConfidenceChip } from '../../_parts/chips';
import { DataTable } from '../../_parts/data-table';
import { columnsOf, isMapped } from '../../_parts/mapped-columns';
import { counted, inCell } from '../../_parts/wording';

interface MappingListProps {
  audit: ImportAudit;
  opened: boolean;
  onClose: () => void;
  onEdit: (name: string) => void;
}

/** The applied mappings at a glance, without leaving the rows. */
export function MappingList({ audit, opened, onClose, onEdit }: MappingListProps): ReactElement {
  const columns = opened ? columnsOf(audit) : [];
  const mapped = columns.filter(isMapped);
  const edit = (name: string): void => {
    onClose();
    onEdit(name);
  };
  return (
    <Modal opened={opened} onClose={onClose} title="Field Mappings" size={720} transitionProps={{ exitDuration: 0 }}>
      <DataTable label="Applied mappings" horizontalSpacing="xs">
        <Table.Thead>
          <Table.Tr>
            <Table.Th>Original field</Table.Th>
            <Table.Th>Mapped to</Table.Th>
            <Table.Th>Confidence</Table.Th>
            <Table.Th>Edit</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {mapped.map(({ name, target_label, confidence }) => (
            <Table.Tr key={name}>
              <Table.Td title={name}>{inCell(name)}</Table.Td>
              <Table.Td>{target_label}</Table.Td>
              <Table.Td>
                <ConfidenceChip confidence={confidence} />
              </Table.Td>
              <Table.Td>
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  aria-label={`Edit the mapping of ${name}`}
                  onClick={() => edit(name)}
                >
                  <IconPencil size={16} />
                </ActionIcon>
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </DataTable>
      {columns.length > mapped.length && (
        <Text size="sm" c="dimmed" mt="sm">
          Schema Mapping also lists {counted(columns.length - mapped.length, 'unmapped column')}.
        </Text>
      )}
    </Modal>
  );
}
