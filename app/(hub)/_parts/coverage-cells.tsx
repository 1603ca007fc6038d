import { Table, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { CoverageRow } from '@/lib/contract/endpoints/coverage';
import { cut } from '@/lib/read/cut';
import { Chip } from './chips';
import { IsinLink } from './isin-link';
import { ReadinessBadge } from './readiness-badge';
import { useCoverageColumns } from './use-standards';
import { DATA_TYPE_NAMES } from './wording';

/** A share class in a table: its ISIN, its name, any further cells, and its readiness in each data type. */
export function CoverageCells({ row, children }: { row: CoverageRow; children?: ReactNode }): ReactElement {
  const columns = useCoverageColumns();
  const isAbsent = row.data_types.length === 0;
  return (
    <>
      <Table.Td>
        {isAbsent ? (
          <Text span ff="monospace" fz={13}>
            {row.isin}
          </Text>
        ) : (
          <IsinLink isin={row.isin} />
        )}
      </Table.Td>
      <Table.Td c={row.fund_name ? undefined : 'dimmed'}>
        {cut(row.fund_name ?? (isAbsent ? 'Nothing has arrived' : 'No name'), 160)}{' '}
        {row.closed_from && <Chip>Closed from {row.closed_from}</Chip>}
      </Table.Td>
      {children}
      {columns.map((dataType) => (
        <Table.Td key={dataType} data-readiness data-label={DATA_TYPE_NAMES[dataType]}>
          <ReadinessBadge row={row} dataType={dataType} />
        </Table.Td>
      ))}
    </>
  );
}
