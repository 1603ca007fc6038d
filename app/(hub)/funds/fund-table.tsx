import { Checkbox, Table, UnstyledButton } from '@mantine/core';
import { IconArrowDown, IconArrowsSort, IconArrowUp } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { CoverageRow } from '@/lib/contract/endpoints/coverage';
import { CoverageCells } from '../_parts/coverage-cells';
import { DataTable } from '../_parts/data-table';
import { useCoverageColumns } from '../_parts/use-standards';
import { DATA_TYPE_NAMES } from '../_parts/wording';
import classes from './funds.module.css';
import type { ListView } from './list-view';

interface Sorting {
  view: ListView;
  onView: (change: Partial<ListView>) => void;
}

interface FundTableProps extends Sorting {
  rows: CoverageRow[];
  selected: ReadonlySet<string>;
  onSelect: (isins: string[], isSelected: boolean) => void;
}

function SortHead({ sort, label, view, onView }: Sorting & { sort: ListView['sort']; label: string }): ReactElement {
  const direction = view.sort === sort ? view.direction : undefined;
  const Icon = direction ? { asc: IconArrowUp, desc: IconArrowDown }[direction] : IconArrowsSort;
  return (
    <Table.Th aria-sort={direction && `${direction}ending`}>
      <UnstyledButton
        className={classes.sort}
        onClick={() => onView({ sort, direction: direction === 'asc' ? 'desc' : 'asc' })}
      >
        {label}
        <Icon size={13} aria-hidden />
      </UnstyledButton>
    </Table.Th>
  );
}

export function FundTable({ rows, selected, onSelect, ...sorting }: FundTableProps): ReactElement {
  const columns = useCoverageColumns();
  const isins = rows.map(({ isin }) => isin);
  const ticked = isins.filter((isin) => selected.has(isin)).length;
  return (
    <DataTable label="Share classes" className={classes.table} highlightOnHover>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>
            <Checkbox
              size="xs"
              aria-label="Select this page"
              checked={ticked === isins.length}
              indeterminate={ticked > 0 && ticked < isins.length}
              onChange={() => onSelect(isins, ticked < isins.length)}
            />
          </Table.Th>
          <SortHead sort="isin" label="ISIN" {...sorting} />
          <SortHead sort="fund_name" label="Fund Name" {...sorting} />
          {columns.map((dataType) => (
            <Table.Th key={dataType}>{DATA_TYPE_NAMES[dataType]}</Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row) => (
          <Table.Tr key={row.isin} data-selected={selected.has(row.isin) || undefined}>
            <Table.Td>
              <Checkbox
                size="xs"
                aria-label={`Select ${row.isin}`}
                checked={selected.has(row.isin)}
                onChange={(event) => onSelect([row.isin], event.currentTarget.checked)}
              />
            </Table.Td>
            <CoverageCells row={row} />
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  );
}
