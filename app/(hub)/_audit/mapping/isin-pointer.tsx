import { Alert, Button, Group, Select, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { cut } from '@/lib/read/cut';
import type { MappedColumn } from '../../_parts/mapped-columns';
import { Failure } from '../../_parts/states';
import { useChange } from '../../_parts/use-action';
import { inCell } from '../../_parts/wording';
import { editFor, remap } from './remap';

export function IsinPointer({ source, columns }: { source: ImportSummary; columns: MappedColumn[] }): ReactElement {
  const [column, setColumn] = useState<string | null>(null);
  const { busy, error, run } = useChange('Failed to update mapping');
  const options = columns.map(({ name, sample_values: [sample] }) => ({
    value: name,
    label: sample ? `${inCell(name)} (${cut(sample, 24)})` : inCell(name),
  }));
  return (
    <Alert
      role="group"
      color="yellow"
      title="No ISIN column was recognised"
      icon={<IconAlertTriangle size={18} aria-hidden />}
    >
      <Stack gap="xs">
        <Text size="sm">
          Rows are saved per ISIN, so nothing is saved yet. Point at the column and the file runs again.
        </Text>
        <Group gap="xs" align="flex-end">
          <Select
            label="Which column holds the ISIN?"
            w={360}
            maw="100%"
            searchable
            limit={200}
            data={options}
            value={column}
            onChange={setColumn}
          />
          <Button
            loading={busy}
            disabled={!column}
            onClick={() =>
              column && run(() => remap(editFor(source, column, { data_type: source.data_type, key: 'isin' })))
            }
          >
            Use this column
          </Button>
        </Group>
        <Failure message={error} />
      </Stack>
    </Alert>
  );
}
