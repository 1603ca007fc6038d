import { Table } from '@mantine/core';
import type { ReactElement } from 'react';
import type { CoverageRow } from '@/lib/contract/endpoints/coverage';
import { cut } from '@/lib/read/cut';
import { TRAITS } from '@/lib/standards/registry';
import { Chip } from './chips';
import { IsinLink } from './isin-link';
import { ReadinessBadge } from './readiness-badge';
import { useCoverageColumns } from './use-standards';

/** A share class in a table: its ISIN, its name, and its readiness in each data type. */
export function CoverageCells({ row }: { row: CoverageRow }): ReactElement {
  const columns = useCoverageColumns();
  return (
    <>
      <Table.Td>
        <IsinLink isin={row.isin} />
      </Table.Td>
      <Table.Td c={row.fund_name ? undefined : 'dimmed'}>
        {cut(row.fund_name ?? 'No name', 160)} {row.closed_from && <Chip>Closed from {row.closed_from}</Chip>}
      </Table.Td>
      {columns.map((dataType) => (
        <Table.Td key={dataType}>
          <ReadinessBadge
            isin={row.isin}
            dataType={dataType}
            ready={row[TRAITS[dataType].readyFlag]}
            hasRecord={row.data_types.includes(dataType)}
          />
        </Table.Td>
      ))}
    </>
  );
}
