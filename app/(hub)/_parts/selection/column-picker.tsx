import { Button, Group, Stack } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { type ColumnName, KEY_COLUMNS } from '@/lib/contract/schemas/columns';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import { FieldSelect } from '../field-select';
import { splitKey } from '../use-fields';
import { columnLabel, isSameColumn } from './columns';

interface ColumnPickerProps {
  /** The key facts among these are not offered. */
  taken?: ColumnName[];
  onPick: (column: ColumnName) => void;
}

/** Picks a key fact, or any field of the standards. */
export function ColumnPicker({ taken = [], onPick }: ColumnPickerProps): ReactElement {
  const [awaitsCountry, setAwaitsCountry] = useState<FieldInfo | null>(null);
  const [picks, setPicks] = useState(0);
  const facts = KEY_COLUMNS.filter((fact) => !taken.some((other) => isSameColumn(fact, other)));

  function choose(field: FieldInfo | null): void {
    const isWhole = field && (field.qualified_by !== 'country' || splitKey(field.key).qualifier !== '');
    setAwaitsCountry(isWhole ? null : field);
    if (!isWhole) return;
    setPicks(picks + 1);
    onPick({ data_type: field.data_type, field: field.key });
  }

  return (
    <Stack gap="xs">
      {facts.length > 0 && (
        <Group gap={6}>
          {facts.map((fact) => (
            <Button key={fact.field} size="xs" variant="default" onClick={() => onPick(fact)}>
              {columnLabel(undefined, fact)}
            </Button>
          ))}
        </Group>
      )}
      <FieldSelect key={picks} label="Any field" value={awaitsCountry} onChange={choose} />
    </Stack>
  );
}
