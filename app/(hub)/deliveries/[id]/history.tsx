import { Button, Group, Table, Text } from '@mantine/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { call } from '@/lib/client/call';
import { ACTIVITY_LABELS } from '@/lib/contract/activity-actions';
import { revokeLinks } from '@/lib/contract/endpoints/deliveries';
import type { Delivery } from '@/lib/contract/schemas/delivery';
import { Chip } from '../../_parts/chips';
import { DataTable } from '../../_parts/data-table';
import { FormDialog } from '../../_parts/form-dialog';
import classes from '../../_parts/lists.module.css';
import { Panel } from '../../_parts/panel';
import { Rows } from '../../_parts/rows';
import { moment } from '../../_parts/wording';

export function Links({ delivery: { id, links } }: { delivery: Delivery }): ReactNode {
  const [revoking, setRevoking] = useState<string | null>(null);
  if (links.length === 0) return null;
  const revoke = (email: string): Promise<string> =>
    call(revokeLinks, { params: { id }, body: { email } }).then(() => 'The link is revoked.');
  return (
    <Panel title="Mailed links" flush>
      <Rows label="Mailed links">
        {links.map(({ email, state, expires_at }) => (
          <Group component="li" key={email} gap="xs">
            <Text span size="sm" flex="1 1 200px" style={{ overflowWrap: 'anywhere' }}>
              {email}
            </Text>
            {state === 'open' ? (
              <>
                <Text span size="sm" c="dimmed">
                  Works until {moment(expires_at)}
                </Text>
                <Button
                  size="compact-sm"
                  variant="default"
                  aria-label={`Revoke the link of ${email}`}
                  onClick={() => setRevoking(email)}
                >
                  Revoke
                </Button>
              </>
            ) : (
              <Chip>{state === 'expired' ? 'Expired' : 'Revoked'}</Chip>
            )}
          </Group>
        ))}
      </Rows>
      {revoking && (
        <FormDialog
          title="Revoke this link?"
          action="Revoke"
          destructive
          onSubmit={() => revoke(revoking)}
          onClose={() => setRevoking(null)}
        >
          <Text size="sm">
            The link mailed to <b>{revoking}</b> stops working. Files that were downloaded stay with the recipient.
          </Text>
        </FormDialog>
      )}
    </Panel>
  );
}

export function History({ delivery: { events } }: { delivery: Delivery }): ReactElement {
  return (
    <Panel title="History" flush>
      <DataTable label="History" className={classes.stacked}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>What</Table.Th>
            <Table.Th>Who</Table.Th>
            <Table.Th w={170}>When</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {events.map(({ step, who, at, detail }) => (
            <Table.Tr key={`${at} ${step} ${who} ${detail}`}>
              <Table.Td>
                {ACTIVITY_LABELS[`delivery.${step}`]}
                {detail && `: ${detail}`}
              </Table.Td>
              <Table.Td>{who}</Table.Td>
              <Table.Td>{moment(at)}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </DataTable>
    </Panel>
  );
}
