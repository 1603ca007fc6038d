import { Button, Group, Table } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { deleteSender, type SenderRecord } from '@/lib/contract/endpoints/senders';
import { DataTable } from '../_parts/data-table';
import { FormDialog } from '../_parts/form-dialog';
import { Pager } from '../_parts/pager';
import { Panel } from '../_parts/panel';
import { DeleteButton, EditButton } from '../_parts/row-buttons';
import { Answered, Empty } from '../_parts/states';
import { useSenders } from '../_parts/use-senders';
import { inCell, moment } from '../_parts/wording';
import { useUser } from '../_shell/session';
import { RanksDialog } from '../conflicts/ranks-dialog';
import { FREQUENCY_NAMES, SenderDialog } from './sender-dialog';

const PAGE_SIZE = 25;

export function SenderList(): ReactElement {
  const answer = useSenders();
  const all = answer.data?.rows ?? [];
  const isAdmin = useUser().role !== 'user';
  const [offset, setOffset] = useState(0);
  const [open, setOpen] = useState<{ edit: SenderRecord } | { remove: string } | { ranks: true }>();
  const close = (): void => setOpen(undefined);
  const actions = (
    <>
      {isAdmin && all.length > 0 && (
        <Button size="xs" variant="default" onClick={() => setOpen({ ranks: true })}>
          Rank senders
        </Button>
      )}
      <Pager noun="senders" offset={offset} limit={PAGE_SIZE} total={all.length} onChange={setOffset} />
    </>
  );
  return (
    <Panel title="Senders" flush actions={actions}>
      <Answered answer={answer} failure="Failed to load the senders">
        {({ rows }) =>
          rows.length === 0 ? (
            <Empty
              title="No senders yet"
              description="A sender appears here once an upload or the universe names it."
            />
          ) : (
            <DataTable label="Senders" miw={720} highlightOnHover>
              <Table.Thead>
                <Table.Tr>
                  {['Sender', 'Contacts', 'Expected', 'Last file', 'Rank'].map((title) => (
                    <Table.Th key={title}>{title}</Table.Th>
                  ))}
                  <Table.Th w={96} ta="right">
                    Actions
                  </Table.Th>
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {rows.slice(offset, offset + PAGE_SIZE).map((row) => (
                  <Table.Tr key={row.sender}>
                    <Table.Td fw={500}>{inCell(row.sender)}</Table.Td>
                    <Table.Td>{row.contacts.map(({ email }) => email).join(', ')}</Table.Td>
                    <Table.Td>{row.frequency && FREQUENCY_NAMES[row.frequency]}</Table.Td>
                    <Table.Td>{row.last_delivered_at ? moment(row.last_delivered_at) : 'None yet'}</Table.Td>
                    <Table.Td>{row.rank}</Table.Td>
                    <Table.Td>
                      <Group gap={4} justify="flex-end" wrap="nowrap">
                        <EditButton label={`Edit ${row.sender}`} onClick={() => setOpen({ edit: row })} />
                        {isAdmin && (
                          <DeleteButton
                            label={`Delete ${row.sender}`}
                            onClick={() => setOpen({ remove: row.sender })}
                          />
                        )}
                      </Group>
                    </Table.Td>
                  </Table.Tr>
                ))}
              </Table.Tbody>
            </DataTable>
          )
        }
      </Answered>
      {open && 'edit' in open && <SenderDialog {...open.edit} onClose={close} />}
      {open && 'ranks' in open && <RanksDialog senders={all} onClose={close} />}
      {open && 'remove' in open && (
        <FormDialog
          title={`Delete ${inCell(open.remove)}?`}
          action="Delete"
          destructive
          onSubmit={() => call(deleteSender, { query: { sender: open.remove } }).then(() => 'The sender was deleted.')}
          onClose={close}
        >
          Its contacts and its rank go with it. A sender that an import or the universe names cannot be deleted.
        </FormDialog>
      )}
    </Panel>
  );
}
