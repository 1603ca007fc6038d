import { ActionIcon, Group, Select, TextInput } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconX } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { LayoutColumn, OwnSource } from '@/lib/contract/endpoints/layouts';
import { FieldSelect } from '../_parts/field-select';

const CONTENTS: { value: OwnSource | 'field'; label: string }[] = [
  { value: 'field', label: 'A field' },
  { value: 'isin', label: 'The ISIN' },
  { value: 'name', label: 'The fund name' },
  { value: 'reference', label: 'Our reference' },
  { value: 'sender', label: 'The sender' },
  { value: 'closed_from', label: 'The closing date' },
  { value: 'nothing', label: 'Nothing' },
];

const ICON = { variant: 'subtle', color: 'gray' } as const;

interface ColumnRowProps {
  column: LayoutColumn;
  number: number;
  isLast: boolean;
  onChange: (column: LayoutColumn) => void;
  onMove: (step: 1 | -1) => void;
  onRemove: () => void;
}

export function ColumnRow({ column, number, isLast, onChange, onMove, onRemove }: ColumnRowProps): ReactElement {
  const { header, data_type, field, from } = column;
  return (
    <Group component="li" aria-label={`Column ${number}`} gap="xs" align="flex-end" mb={{ base: 'md', md: 0 }}>
      <TextInput
        w={{ base: '100%', sm: 220 }}
        label={`Header ${number}`}
        maxLength={200}
        value={header}
        onChange={({ target }) => onChange({ ...column, header: target.value })}
      />
      <Select
        w={170}
        label="Content"
        data={CONTENTS}
        value={from ?? 'field'}
        onChange={(content) => content && onChange(content === 'field' ? { header } : { header, from: content })}
      />
      {!from && (
        <Group flex="1 1 240px">
          <FieldSelect
            label="Field"
            value={data_type && field ? { data_type, key: field } : null}
            onChange={(chosen) =>
              onChange(
                chosen
                  ? { header: header || chosen.label, data_type: chosen.data_type, field: chosen.key }
                  : { header },
              )
            }
          />
        </Group>
      )}
      <Group gap={2} mb={4} ml="auto" wrap="nowrap">
        <ActionIcon
          {...ICON}
          aria-label={`Move column ${number} up`}
          disabled={number === 1}
          onClick={() => onMove(-1)}
        >
          <IconArrowUp size={16} />
        </ActionIcon>
        <ActionIcon {...ICON} aria-label={`Move column ${number} down`} disabled={isLast} onClick={() => onMove(1)}>
          <IconArrowDown size={16} />
        </ActionIcon>
        <ActionIcon {...ICON} aria-label={`Remove column ${number}`} onClick={onRemove}>
          <IconX size={16} />
        </ActionIcon>
      </Group>
    </Group>
  );
}
