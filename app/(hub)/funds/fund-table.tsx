import { ActionIcon, Checkbox, Table, UnstyledButton } from '@mantine/core';
import { IconArrowDown, IconArrowsSort, IconArrowUp, IconFilter } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import type { FundList } from '@/lib/contract/endpoints/coverage';
import type { ColumnName, ColumnView } from '@/lib/contract/schemas/columns';
import { CoverageCells } from '../_parts/coverage-cells';
import { DataTable } from '../_parts/data-table';
import { columnId } from '../_parts/selection/columns';
import { useCoverageColumns } from '../_parts/use-standards';
import { DATA_TYPE_NAMES } from '../_parts/wording';
import classes from './funds.module.css';
import { ListedValue } from './listed-value';
import type { List } from './use-list';

interface FundTableProps {
  list: List;
  page: FundList;
  /** The page is that of earlier choices. */
  isLoading: boolean;
  onFilter: (column: ColumnName) => void;
}

const kindOf = ({ field: { type } }: ColumnView): string => {
  if (type === 'decimal') return 'number';
  return type === 'text' || type === 'url' || type === 'code' ? 'text' : 'short';
};

interface SortHeadProps {
  list: List;
  sort: string;
  label: string;
  kind?: string;
  children?: ReactNode;
}

function SortHead({ list: { view, setView }, sort, label, kind, children }: SortHeadProps): ReactElement {
  const direction = view.sort === sort ? view.direction : undefined;
  const Icon = direction ? { asc: IconArrowUp, desc: IconArrowDown }[direction] : IconArrowsSort;
  return (
    <Table.Th aria-sort={direction && `${direction}ending`} data-kind={kind}>
      <div className={classes.heading}>
        <UnstyledButton
          className={classes.sort}
          onClick={() => setView({ sort, direction: direction === 'asc' ? 'desc' : 'asc' })}
        >
          {label}
          <Icon size={13} aria-hidden />
        </UnstyledButton>
        {children}
      </div>
    </Table.Th>
  );
}

export function FundTable({ list, page: { rows, columns }, isLoading, onFilter }: FundTableProps): ReactElement {
  const dataTypes = useCoverageColumns();
  const ticked = new Set(list.ticked);
  const isins = rows.map(({ isin }) => isin);
  const onPage = isins.filter((isin) => ticked.has(isin)).length;
  function tick(some: string[], isTicked: boolean): void {
    const others = list.ticked.filter((isin) => !some.includes(isin));
    list.setTicked(isTicked ? [...others, ...some] : others);
  }

  return (
    <DataTable
      label="Share classes"
      className={classes.table}
      horizontalSpacing="xs"
      aria-busy={isLoading}
      highlightOnHover
    >
      <Table.Thead>
        <Table.Tr>
          <Table.Th>
            <Checkbox
              size="xs"
              aria-label="Select this page"
              checked={onPage === isins.length}
              indeterminate={onPage > 0 && onPage < isins.length}
              onChange={() => tick(isins, onPage < isins.length)}
            />
          </Table.Th>
          <SortHead list={list} sort="isin" label="ISIN" />
          <SortHead list={list} sort="fund_name" label="Fund Name" />
          {columns.map((column) => (
            <SortHead
              key={columnId(column.name)}
              list={list}
              sort={columnId(column.name)}
              label={column.label}
              kind={kindOf(column)}
            >
              <ActionIcon
                size={24}
                variant="subtle"
                color="gray"
                aria-label={`Filter by ${column.label}`}
                onClick={() => onFilter(column.name)}
              >
                <IconFilter size={13} />
              </ActionIcon>
            </SortHead>
          ))}
          {dataTypes.map((dataType) => (
            <Table.Th key={dataType} data-readiness>
              {DATA_TYPE_NAMES[dataType]}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row) => (
          <Table.Tr key={row.isin} data-selected={ticked.has(row.isin) || undefined}>
            <Table.Td>
              <Checkbox
                size="xs"
                aria-label={`Select ${row.isin}`}
                checked={ticked.has(row.isin)}
                onChange={(event) => tick([row.isin], event.currentTarget.checked)}
              />
            </Table.Td>
            <CoverageCells row={row}>
              {columns.map((column, index) => (
                <Table.Td key={columnId(column.name)} data-kind={kindOf(column)} data-label={column.label}>
                  <ListedValue cell={row.cells[index]} />
                </Table.Td>
              ))}
            </CoverageCells>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  );
}
