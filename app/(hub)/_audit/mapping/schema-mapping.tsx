import { Group, Stack, Switch, Table, VisuallyHidden } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import type { ImportAudit } from '@/lib/contract/endpoints/audit';
import { DataTable } from '../../_parts/data-table';
import type { MappedColumn } from '../../_parts/mapped-columns';
import { Pager } from '../../_parts/pager';
import { Panel } from '../../_parts/panel';
import { SearchBox } from '../../_parts/search-box';
import { Empty } from '../../_parts/states';
import { mentions } from '../../_parts/wording';
import { IsinPointer } from './isin-pointer';
import classes from './mapping.module.css';
import { levelOf, MappingCounts } from './mapping-counts';
import { MappingRow } from './mapping-row';
import { Rematch } from './rematch';

const PAGE = 50;

interface SchemaMappingProps {
  audit: ImportAudit;
  columns: MappedColumn[];
  onEdit: (name: string) => void;
}

export function SchemaMapping({ audit, columns, onEdit }: SchemaMappingProps): ReactElement {
  const [showsLow, setShowsLow] = useState(true);
  const [showsUnmapped, setShowsUnmapped] = useState(true);
  const [search, setSearch] = useState('');
  const [offset, setOffset] = useState(0);
  const isShown = { high: true, medium: true, low: showsLow, unmapped: showsUnmapped };
  const found = columns.filter(
    (column) =>
      isShown[levelOf(column)] &&
      mentions(search, column.name, column.target_label, column.target_field, column.target_code),
  );
  const hasSheets = new Set(columns.map(({ sheet }) => sheet)).size > 1;

  return (
    <Stack gap="sm">
      {audit.import.status === 'needs_isin' && <IsinPointer source={audit.import} columns={columns} />}
      <MappingCounts columns={columns} />
      <Rematch audit={audit} />
      <Panel
        title="Columns"
        order={3}
        flush
        actions={
          <Group gap="sm">
            <Switch label="Show Low Confidence" checked={showsLow} onChange={() => setShowsLow(!showsLow)} />
            <Switch label="Show Unmapped" checked={showsUnmapped} onChange={() => setShowsUnmapped(!showsUnmapped)} />
            <SearchBox label="Find a column or field" value={search} onChange={setSearch} />
            <Pager noun="columns" offset={offset} limit={PAGE} total={found.length} onChange={setOffset} />
          </Group>
        }
      >
        {found.length === 0 ? (
          <Empty title="No column matches" description="Change the search or the switches above." />
        ) : (
          <DataTable label="Mappings" className={classes.mappings}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th w="22%">Original field</Table.Th>
                <Table.Th w="22%">Mapped to</Table.Th>
                <Table.Th w={136}>Confidence</Table.Th>
                <Table.Th>Reason and suggestions</Table.Th>
                <Table.Th w={124}>Quality</Table.Th>
                <Table.Th w={92}>
                  <VisuallyHidden>Actions</VisuallyHidden>
                </Table.Th>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {found.slice(offset, offset + PAGE).map((column) => (
                <MappingRow
                  key={column.name}
                  source={audit.import}
                  column={column}
                  namesSheet={hasSheets}
                  isHeld={audit.questions.some((question) => question.column === column.name)}
                  onEdit={() => onEdit(column.name)}
                />
              ))}
            </Table.Tbody>
          </DataTable>
        )}
      </Panel>
    </Stack>
  );
}
