import { Button, Table, Text, UnstyledButton } from '@mantine/core';
import { IconArrowRight, IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { Fragment, type ReactElement, useState } from 'react';
import type { FindingView } from '@/lib/contract/schemas/quality';
import { Chip, QualityChip } from '../../_parts/chips';
import { DataTable } from '../../_parts/data-table';
import { Pager } from '../../_parts/pager';
import { Panel } from '../../_parts/panel';
import { SearchBox } from '../../_parts/search-box';
import { counted, inCell, mentions } from '../../_parts/wording';
import classes from './preview.module.css';
import { RowFindings } from './row-findings';
import { findingsFirst, isProblem, type PreviewColumn, type PreviewRow, type View } from './rows';
import { TransformedValue } from './transformed-value';

const COLUMNS = 25;

export interface PreviewTableProps {
  sheet: string | null;
  columns: PreviewColumn[];
  rows: PreviewRow[];
  view: View;
  /** Whether the rows were filtered for this finding. */
  isSought: (finding: FindingView) => boolean;
  onEditColumn: (name: string) => void;
}

function ColumnHeads({
  column,
  view,
  onEdit,
}: {
  column: PreviewColumn;
  view: View;
  onEdit: () => void;
}): ReactElement {
  const { name, letter, field } = column;
  return (
    <>
      {view !== 'transformed' && (
        <Table.Th className={classes.original} data-paired={view === 'both' || undefined}>
          <UnstyledButton className={classes.head} title={`Edit the mapping of ${name}`} onClick={onEdit}>
            <small>{field ? `Column ${letter}` : `Column ${letter}, not mapped`}</small>
            {inCell(name)}
          </UnstyledButton>
        </Table.Th>
      )}
      {view !== 'original' && field && (
        <Table.Th>
          <UnstyledButton className={classes.head} data-target title={`Edit the mapping of ${name}`} onClick={onEdit}>
            <small>
              {view === 'both' && <IconArrowRight size={11} aria-hidden />} {field.code.split('_')[0]}
            </small>
            {inCell(field.label)}
          </UnstyledButton>
        </Table.Th>
      )}
    </>
  );
}

function Row({
  row,
  columns,
  view,
  isSought,
}: { row: PreviewRow } & Pick<PreviewTableProps, 'columns' | 'view' | 'isSought'>): ReactElement {
  const [choice, setChoice] = useState<boolean>();
  const sought = row.findings.filter(isSought);
  const isOpen = choice ?? sought.length > 0;
  const findings = choice ? row.findings : sought;
  const Chevron = isOpen ? IconChevronUp : IconChevronDown;
  const worst = row.findings.some(({ severity }) => severity === 'error')
    ? 'red'
    : row.findings.some(isProblem)
      ? 'yellow'
      : 'gray';
  return (
    <>
      <Table.Tr>
        <Table.Th scope="row" className={classes.rowHead}>
          <Text ff="monospace" fz={13}>
            {row.isin ?? 'No ISIN'}
          </Text>
          <Text fz={11} c="dimmed">
            {row.place}
          </Text>
        </Table.Th>
        <Table.Td>
          <div className={classes.quality}>
            {row.isin ? <QualityChip score={row.quality} /> : <Chip color="red">Not saved</Chip>}
            {row.findings.length > 0 && (
              <Button
                size="compact-xs"
                h={24}
                variant="subtle"
                color={worst}
                aria-expanded={isOpen}
                rightSection={<Chevron size={13} aria-hidden />}
                onClick={() => setChoice(!isOpen)}
              >
                {counted(row.findings.length, 'finding')}
              </Button>
            )}
          </div>
        </Table.Td>
        {columns.map((column) => (
          <Fragment key={column.index}>
            {view !== 'transformed' && (
              <Table.Td
                className={classes.original}
                data-paired={view === 'both' || undefined}
                title={row.cells[column.index]?.original}
              >
                {inCell(row.cells[column.index]?.original ?? '')}
              </Table.Td>
            )}
            {view !== 'original' && column.field && (
              <Table.Td>
                <TransformedValue row={row} column={column} />
              </Table.Td>
            )}
          </Fragment>
        ))}
      </Table.Tr>
      {isOpen && findings.length > 0 && (
        <Table.Tr>
          <Table.Td colSpan={2 + 2 * columns.length} className={classes.findings}>
            <div>
              <RowFindings isin={row.isin} findings={findings} />
            </div>
          </Table.Td>
        </Table.Tr>
      )}
    </>
  );
}

/** One sheet's rows. Its columns are searched and paged, as a file may have thousands. */
export function PreviewTable({ sheet, columns, rows, view, isSought, onEditColumn }: PreviewTableProps): ReactElement {
  const [search, setSearch] = useState('');
  const [offset, setOffset] = useState(0);
  const sought = rows.flatMap(({ findings }) => findings.filter(isSought));
  const found = findingsFirst(columns, sought).filter(
    ({ name, field }) => (view !== 'transformed' || field) && mentions(search, name, field?.label, field?.code),
  );
  const shown = found.slice(offset, offset + COLUMNS);
  const title = sheet ? `Sheet “${sheet}”` : 'Rows';

  return (
    <Panel
      title={title}
      order={3}
      note={found.length === 0 ? 'No column matches' : view !== 'original' && 'Click a value to edit it'}
      flush
      actions={
        <>
          <SearchBox label="Find a column" value={search} onChange={setSearch} />
          <Pager noun="columns" offset={offset} limit={COLUMNS} total={found.length} onChange={setOffset} />
        </>
      }
    >
      <DataTable label={title} className={classes.grid} horizontalSpacing="sm" verticalSpacing={5}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th className={classes.rowHead}>Row</Table.Th>
            <Table.Th>Quality</Table.Th>
            {shown.map((column) => (
              <ColumnHeads key={column.index} column={column} view={view} onEdit={() => onEditColumn(column.name)} />
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Row key={row.place} row={row} columns={shown} view={view} isSought={isSought} />
          ))}
        </Table.Tbody>
      </DataTable>
    </Panel>
  );
}
