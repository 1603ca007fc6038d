import { Anchor, Button, Group, Table, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { call } from '@/lib/client/call';
import { refreshAnswers } from '@/lib/client/use-answer';
import { type BulkSettlement, type ConflictView, settleConflict } from '@/lib/contract/endpoints/conflicts';
import { cut } from '@/lib/read/cut';
import { Chip, StateChip } from '../_parts/chips';
import { DataTable } from '../_parts/data-table';
import { FieldName } from '../_parts/field-name';
import { IsinLink } from '../_parts/isin-link';
import classes from '../_parts/lists.module.css';
import { Failure } from '../_parts/states';
import { useAction } from '../_parts/use-action';
import { shownValue } from '../_parts/value-editor';
import { DATA_TYPE_NAMES, inCell, moment } from '../_parts/wording';

export type Take = BulkSettlement['take'];

const VALUE_LENGTH = 300;

interface SideProps {
  row: ConflictView;
  take: Take;
  busy: boolean;
  onTake: () => void;
  onImport: (id: string) => void;
}

function Side({ row, take, busy, onTake, onImport }: SideProps): ReactElement {
  const { value, state, date, source, import_id, filename, uploaded_at } = row[take];
  const text = value === null ? 'Blank' : cut(shownValue({ field: row.field, value, state }), VALUE_LENGTH);
  const verb = take === 'kept' ? 'Keep' : 'Take';
  return (
    <Table.Td ml={0}>
      <Group gap="2px 8px">
        <Text size="sm" fw={600} c={value === null ? 'dimmed' : undefined}>
          {text}
        </Text>
        <StateChip state={state} />
        <Button
          size="compact-xs"
          variant="default"
          disabled={busy}
          aria-label={`${verb} ${inCell(text)} for ${row.field.label} of ${row.isin}`}
          onClick={onTake}
        >
          {verb}
        </Button>
      </Group>
      <Text size="xs" c="dimmed">
        {date ? `Dated ${date}` : 'No date'} · {source !== filename && `${inCell(source)}${import_id ? ' · ' : ''}`}
        {import_id && (
          <Anchor component="button" inherit title="Show this import’s conflicts" onClick={() => onImport(import_id)}>
            {inCell(filename ?? '')}
          </Anchor>
        )}
      </Text>
      {uploaded_at && <Text size="xs" c="dimmed">{`Uploaded ${moment(uploaded_at)}`}</Text>}
    </Table.Td>
  );
}

export function ConflictTable({
  rows,
  onImport,
}: {
  rows: ConflictView[];
  onImport: (id: string) => void;
}): ReactElement {
  const { busy, error, run } = useAction('Failed to settle the conflict');
  const settle = (id: string, take: Take): Promise<boolean> =>
    run(() => call(settleConflict, { params: { id }, body: { take } }).finally(refreshAnswers));
  return (
    <>
      <Failure message={error} />
      <DataTable label="Open conflicts" className={classes.stacked}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>Share class</Table.Th>
            <Table.Th>Field</Table.Th>
            <Table.Th>In use</Table.Th>
            <Table.Th>Offered</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={row.id}>
              <Table.Td>
                <IsinLink isin={row.isin} />
                <Text size="xs" c="dimmed">
                  {inCell(row.fund_name ?? '')}
                </Text>
              </Table.Td>
              <Table.Td>
                <FieldName field={row.field}>
                  <Chip>{DATA_TYPE_NAMES[row.data_type]}</Chip> {row.scope && <Chip>{row.scope}</Chip>}
                </FieldName>
              </Table.Td>
              {(['kept', 'offered'] as const).map((take) => (
                <Side
                  key={take}
                  row={row}
                  take={take}
                  busy={busy}
                  onTake={() => settle(row.id, take)}
                  onImport={onImport}
                />
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </DataTable>
    </>
  );
}
