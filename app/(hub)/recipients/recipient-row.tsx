import { ActionIcon, Button, Group, Loader, Menu, Table, Text } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactElement, ReactNode } from 'react';
import { call, errorText } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { draftDelivery } from '@/lib/contract/endpoints/deliveries';
import { getRecipientChanges, type Recipient } from '@/lib/contract/endpoints/recipients';
import { Chip } from '../_parts/chips';
import { changesText, DeliveryLink, dateOf, deliveryAddress, StatusChip } from '../_parts/deliveries/delivery-parts';
import { Note, NoteButton } from '../_parts/note';
import { useChange } from '../_parts/use-action';
import { counted, moment } from '../_parts/wording';
import { useFileKinds } from './file-kinds';

export type RecipientAction = 'edit' | 'delete' | 'test' | 'correct';

interface RowProps {
  recipient: Recipient;
  isAdmin: boolean;
  onAction: (action: RecipientAction) => void;
}

function SinceThen({ recipient: { id }, onAction }: RowProps): ReactNode {
  const { data, error } = useAnswer(getRecipientChanges, { params: { id } });
  if (error) return <Note severity="error">{errorText(error, 'The data could not be compared.')}</Note>;
  if (!data?.changes) return <Loader size="xs" role="progressbar" aria-label="Comparing" />;
  const { added, changed, removed, corrected } = data.changes;
  return (
    <>
      <Chip color={added + changed + removed > 0 ? 'yellow' : 'gray'}>{changesText(data.changes)}</Chip>
      {corrected > 0 && (
        <Note
          severity="warning"
          action={<NoteButton onClick={() => onAction('correct')}>Draft a correction</NoteButton>}
        >
          {counted(corrected, 'ISIN')} corrected.
        </Note>
      )}
    </>
  );
}

function RowMenu({ recipient: { id, name, sftp }, isAdmin, onAction }: RowProps): ReactElement {
  return (
    <Menu position="bottom-end" shadow="md">
      <Menu.Target>
        <ActionIcon variant="default" aria-label={`More about ${name}`}>
          <IconDots size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item component={Link} href={`/deliveries?recipient=${id}`}>
          Show its deliveries
        </Menu.Item>
        {isAdmin && <Menu.Item onClick={() => onAction('edit')}>Edit</Menu.Item>}
        {isAdmin && sftp && <Menu.Item onClick={() => onAction('test')}>Test the connection</Menu.Item>}
        {isAdmin && (
          <Menu.Item c="red" onClick={() => onAction('delete')}>
            Delete
          </Menu.Item>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}

export function RecipientRow(props: RowProps): ReactElement {
  const { recipient, isAdmin, onAction } = props;
  const { id, name, emails, sftp, files, next_draft_on, schedule_fault, last_delivery: last, open_draft } = recipient;
  const router = useRouter();
  const { nameOf } = useFileKinds();
  const { busy, error, run } = useChange('The draft was not made. Please try again.');
  const draft = async (): Promise<void> =>
    router.push(deliveryAddress((await call(draftDelivery, { params: { id }, body: {} })).id));

  return (
    <Table.Tr>
      <Table.Td>
        <Text size="sm" fw={600}>
          {name}
        </Text>
        <Text size="xs" c="dimmed">
          {sftp ? `SFTP to ${sftp.host}` : emails.join(', ')}
          {next_draft_on && `. Next draft on ${next_draft_on}`}
        </Text>
        {sftp && !sftp.host_key && (
          <Note
            severity="warning"
            action={isAdmin && <NoteButton onClick={() => onAction('test')}>Test now</NoteButton>}
          >
            The connection is not tested yet.
          </Note>
        )}
        {schedule_fault && <Note severity="warning">The schedule made no draft. {schedule_fault}</Note>}
        <div role="alert">{error && <Note severity="error">{error}</Note>}</div>
      </Table.Td>
      <Table.Td>{files.map(nameOf).join(', ')}</Table.Td>
      <Table.Td>
        {last ? (
          <Group gap={8}>
            <DeliveryLink id={last.id}>{moment(dateOf(last))}</DeliveryLink>
            <StatusChip status={last.status} />
          </Group>
        ) : (
          <Text span inherit c="dimmed">
            None yet
          </Text>
        )}
      </Table.Td>
      <Table.Td>{last && <SinceThen {...props} />}</Table.Td>
      <Table.Td>
        <Group gap={8} wrap="nowrap" style={{ whiteSpace: 'nowrap' }}>
          <Button
            size="compact-sm"
            variant="default"
            loading={busy}
            aria-label={`Draft for ${name}`}
            onClick={() => run(draft)}
          >
            Draft
          </Button>
          <RowMenu {...props} />
          {open_draft && <DeliveryLink id={open_draft}>Draft waiting</DeliveryLink>}
        </Group>
      </Table.Td>
    </Table.Tr>
  );
}
