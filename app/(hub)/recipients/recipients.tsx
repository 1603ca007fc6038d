'use client';

import { Button, Stack, Table, Text } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import type { AnswerOf } from '@/lib/contract/endpoint';
import { deleteRecipient, listRecipients, type Recipient } from '@/lib/contract/endpoints/recipients';
import { DataTable } from '../_parts/data-table';
import { CorrectionDialog } from '../_parts/deliveries/correction-dialog';
import { DraftAll } from '../_parts/deliveries/draft-all';
import { FormDialog } from '../_parts/form-dialog';
import classes from '../_parts/lists.module.css';
import { PageHead } from '../_parts/page-head';
import { Pager } from '../_parts/pager';
import { Panel } from '../_parts/panel';
import { Answered, Empty } from '../_parts/states';
import { useUser } from '../_shell/session';
import { ConnectionDialog } from './connection-dialog';
import { RecipientDialog } from './recipient-dialog';
import { type RecipientAction, RecipientRow } from './recipient-row';

const PAGE_SIZE = 20;

function DeleteDialog({
  recipient: { id, name },
  onClose,
}: {
  recipient: Recipient;
  onClose: () => void;
}): ReactElement {
  const remove = (): Promise<string> => call(deleteRecipient, { params: { id } }).then(() => `${name} was deleted.`);
  return (
    <FormDialog title="Delete this recipient?" action="Delete" destructive onSubmit={remove} onClose={onClose}>
      <Text size="sm">
        <b>{name}</b> and its drafts are deleted. Its approved deliveries stay in the archive, and their links work
        until they expire or are revoked.
      </Text>
    </FormDialog>
  );
}

export function Recipients({ first }: { first: AnswerOf<typeof listRecipients> }): ReactElement {
  const answer = useAnswer(listRecipients, {}, first);
  const isAdmin = useUser().role !== 'user';
  const [offset, setOffset] = useState(0);
  const [open, setOpen] = useState<{ action: RecipientAction; recipient?: Recipient } | null>(null);
  const { action, recipient } = open ?? {};
  const onClose = (): void => setOpen(null);
  const hasAny = (answer.data ?? first).total > 0;

  return (
    <Stack>
      <PageHead title="Recipients" description="Who gets which share classes, in which files.">
        {isAdmin && (
          <Button variant={hasAny ? 'default' : 'filled'} onClick={() => setOpen({ action: 'edit' })}>
            Add recipient
          </Button>
        )}
        {hasAny && <DraftAll />}
      </PageHead>
      <Panel title="All recipients" flush>
        <Answered answer={answer} failure="Failed to load the recipients">
          {({ rows, total }) =>
            total === 0 ? (
              <Empty
                icon={<IconSend />}
                title="No recipients yet"
                description={`${isAdmin ? 'Add' : 'An admin can add'} each distributor or platform that gets your files. A colleague then approves each delivery.`}
              />
            ) : (
              <>
                <DataTable label="Recipients" className={classes.stacked}>
                  <Table.Thead>
                    <Table.Tr>
                      {['Recipient', 'Files', 'Last delivery', 'Since then', 'Actions'].map((title) => (
                        <Table.Th key={title}>{title}</Table.Th>
                      ))}
                    </Table.Tr>
                  </Table.Thead>
                  <Table.Tbody>
                    {rows.slice(offset, offset + PAGE_SIZE).map((row) => (
                      <RecipientRow
                        key={row.id}
                        recipient={row}
                        isAdmin={isAdmin}
                        onAction={(next) => setOpen({ action: next, recipient: row })}
                      />
                    ))}
                  </Table.Tbody>
                </DataTable>
                <div className={classes.foot}>
                  <Pager noun="recipients" offset={offset} limit={PAGE_SIZE} total={total} onChange={setOffset} />
                </div>
              </>
            )
          }
        </Answered>
      </Panel>
      {action === 'edit' && <RecipientDialog recipient={recipient} onClose={onClose} />}
      {action === 'delete' && recipient && <DeleteDialog recipient={recipient} onClose={onClose} />}
      {action === 'test' && recipient && <ConnectionDialog recipient={recipient} onClose={onClose} />}
      {action === 'correct' && recipient?.last_delivery && (
        <CorrectionDialog of={[recipient.last_delivery]} onClose={onClose} />
      )}
    </Stack>
  );
}
