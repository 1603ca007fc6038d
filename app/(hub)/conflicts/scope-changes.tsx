import { Button, Table } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { dismissScopeChanges, listScopeChanges } from '@/lib/contract/endpoints/conflicts';
import { DataTable } from '../_parts/data-table';
import { IsinLink } from '../_parts/isin-link';
import classes from '../_parts/lists.module.css';
import { Pager } from '../_parts/pager';
import { Panel } from '../_parts/panel';
import { Failure } from '../_parts/states';
import { useChange } from '../_parts/use-action';
import { DATA_TYPE_NAMES } from '../_parts/wording';

const PAGE_SIZE = 10;

/** What the upgrade from 0.1.0 changed about exports. Most firms have nothing here. */
export function ScopeChanges({ isAdmin }: { isAdmin: boolean }): ReactNode {
  const [offset, setOffset] = useState(0);
  const { data } = useAnswer(listScopeChanges, { query: { limit: PAGE_SIZE, offset } });
  const { busy, error, run } = useChange('Failed to dismiss the list');
  if (!data?.total) return null;
  const dismiss = isAdmin && (
    <Button size="xs" variant="default" loading={busy} onClick={() => run(() => call(dismissScopeChanges, {}))}>
      Dismiss
    </Button>
  );
  return (
    <Panel
      title="Exported with another period or listing since the upgrade"
      note="The former one is still kept"
      actions={dismiss}
      flush
    >
      <Failure message={error} />
      <DataTable label="Changed periods and listings">
        <Table.Thead>
          <Table.Tr>
            {['ISIN', 'Standard', 'Before', 'Now'].map((title) => (
              <Table.Th key={title}>{title}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {data.rows.map(({ isin, data_type, before, after }) => (
            <Table.Tr key={`${isin} ${data_type}`}>
              <Table.Td>
                <IsinLink isin={isin} />
              </Table.Td>
              <Table.Td>{DATA_TYPE_NAMES[data_type]}</Table.Td>
              <Table.Td>{before ?? 'Unnamed'}</Table.Td>
              <Table.Td>{after ?? 'Unnamed'}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </DataTable>
      <div className={classes.foot}>
        <Pager noun="records" offset={offset} limit={PAGE_SIZE} total={data.total} onChange={setOffset} />
      </div>
    </Panel>
  );
}
