import { Group, Stack, Table, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { SavedMappingView } from '@/lib/contract/endpoints/mappings';
import type { ReadingChoiceView } from '@/lib/contract/schemas/mapping';
import { cut } from '@/lib/read/cut';
import { Chip } from '../_parts/chips';
import { DataTable } from '../_parts/data-table';
import { FieldName } from '../_parts/field-name';
import classes from '../_parts/lists.module.css';
import { DeleteButton } from '../_parts/row-buttons';
import { DATA_TYPE_NAMES, inCell, moment } from '../_parts/wording';

const READINGS = {
  percent: 'Percent',
  fraction: 'Fraction',
  permille: 'Per mille',
  bps: 'Basis points',
  dmy: 'Day first',
  mdy: 'Month first',
  ymd: 'Year first',
  '.': 'Decimal point',
  ',': 'Decimal comma',
};

function Reading({ scale, date_order, decimal_mark, confirmed, translations = {} }: ReadingChoiceView): ReactElement {
  return (
    <Group gap={4}>
      {[scale, date_order, decimal_mark].map((choice) => choice && <Chip key={choice}>{READINGS[choice]}</Chip>)}
      {confirmed && <Chip>Held values confirmed</Chip>}
      {Object.entries(translations).map(([text, value]) => (
        <Chip key={text}>{`${cut(text, 16)} → ${cut(value, 16)}`}</Chip>
      ))}
    </Group>
  );
}

function Targets({ target, also }: SavedMappingView): ReactElement {
  if (!target)
    return (
      <Text size="sm" c="dimmed">
        No field
      </Text>
    );
  return (
    <Stack gap={4}>
      {[target, ...also].map((field) => (
        <FieldName key={`${field.data_type} ${field.key}`} field={field}>
          <Chip>{DATA_TYPE_NAMES[field.data_type]}</Chip>
        </FieldName>
      ))}
    </Stack>
  );
}

interface MappingTableProps {
  rows: SavedMappingView[];
  onDelete: (mapping: SavedMappingView) => void;
}

export function MappingTable({ rows, onDelete }: MappingTableProps): ReactElement {
  return (
    <DataTable label="Saved mappings" className={classes.stacked} highlightOnHover>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>Column header</Table.Th>
          <Table.Th>Goes to</Table.Th>
          <Table.Th>Read as</Table.Th>
          <Table.Th>Saved</Table.Th>
          <Table.Th w={72} ta="right">
            Delete
          </Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row) => (
          <Table.Tr key={row.id}>
            <Table.Td>
              <Text size="sm" fw={500}>
                {cut(row.header, 160)}
              </Text>
              <Text size="xs" c="dimmed">
                In {DATA_TYPE_NAMES[row.data_type]} files
              </Text>
            </Table.Td>
            <Table.Td>
              <Targets {...row} />
            </Table.Td>
            <Table.Td>
              <Reading {...row.reading} />
            </Table.Td>
            <Table.Td>
              <Text size="sm">{moment(row.saved_at)}</Text>
              <Text size="xs" c="dimmed">
                {row.saved_by}
              </Text>
            </Table.Td>
            <Table.Td ta="right">
              <DeleteButton label={`Delete the mapping of ${inCell(row.header)}`} onClick={() => onDelete(row)} />
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  );
}
