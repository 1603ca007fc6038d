import { ActionIcon, Button, Group, Modal, Stack, Text } from '@mantine/core';
import { IconArrowUp, IconX } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { type ColumnName, KEY_COLUMNS } from '@/lib/contract/schemas/columns';
import { useReturnFocus } from '../_parts/form-dialog';
import { ColumnPicker } from '../_parts/selection/column-picker';
import { columnId, columnLabel, isSameColumn } from '../_parts/selection/columns';
import { useFields } from '../_parts/use-fields';
import { DATA_TYPE_NAMES } from '../_parts/wording';

const MOST_COLUMNS = 40;

interface ColumnsDialogProps {
  columns: ColumnName[];
  onChange: (columns: ColumnName[]) => void;
  onClose: () => void;
}

export function ColumnsDialog({ columns, onChange, onClose }: ColumnsDialogProps): ReactElement {
  const fields = useFields().data;
  useReturnFocus();
  const add = (column: ColumnName): void =>
    onChange([...columns.filter((other) => !isSameColumn(other, column)), column]);
  return (
    <Modal opened onClose={onClose} title="Columns" size={520}>
      <Stack gap="sm">
        <Stack component="ul" aria-label="Columns shown" gap={2} m={0} p={0}>
          {columns.map((column, index) => {
            const label = columnLabel(fields, column);
            const others = columns.toSpliced(index, 1);
            return (
              <Group component="li" key={columnId(column)} gap={4} wrap="nowrap">
                <Text size="sm" mr="auto">
                  {label}{' '}
                  <Text span size="xs" c="dimmed">
                    {column.data_type ? DATA_TYPE_NAMES[column.data_type] : 'from any standard'}
                  </Text>
                </Text>
                {index > 0 && (
                  <ActionIcon
                    variant="subtle"
                    color="gray"
                    aria-label={`Move ${label} up`}
                    onClick={() => onChange(others.toSpliced(index - 1, 0, column))}
                  >
                    <IconArrowUp size={16} />
                  </ActionIcon>
                )}
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  aria-label={`Remove ${label}`}
                  onClick={() => onChange(others)}
                >
                  <IconX size={16} />
                </ActionIcon>
              </Group>
            );
          })}
        </Stack>
        {columns.length < MOST_COLUMNS && <ColumnPicker taken={columns} onPick={add} />}
        <Group justify="space-between" mt="xs">
          <Button variant="subtle" onClick={() => onChange(KEY_COLUMNS)}>
            Reset
          </Button>
          <Button onClick={onClose}>Done</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
