import { Code, Stack, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { ActionForm, type Fields, InputError } from '@/app/_parts/action-form';
import { call } from '@/lib/client/call';
import { refreshAnswers, useAnswer } from '@/lib/client/use-answer';
import { type ApiKey, createKey, firmKeys, type NewApiKey, revokeKey } from '@/lib/contract/endpoints/firms';
import { moment } from '../_parts/wording';
import { AdminTable, type Column, RowButton } from './admin-table';
import { useRowAction } from './use-row-action';

const COLUMNS: Column<ApiKey>[] = [
  { title: 'Name', cell: ({ name }) => name },
  { title: 'Key', width: 84, cell: ({ last_four }) => <Code>…{last_four}</Code> },
  { title: 'Created by', cell: ({ created_by }) => created_by },
  { title: 'Last used', width: 164, cell: ({ last_used_at }) => (last_used_at ? moment(last_used_at) : 'Never used') },
];

interface Props {
  /** The key that was just made. The drawer keeps and shows it, so that it outlives this tab. */
  fresh: NewApiKey | undefined;
  setFresh: (key: NewApiKey | undefined) => void;
}

export function ApiKeys({ fresh, setFresh }: Props): ReactNode {
  const { data, error } = useAnswer(firmKeys, {});
  const { start, busy, notice } = useRowAction('Failed to revoke the key');

  async function create(field: Fields): Promise<undefined> {
    if (fresh) throw new InputError('First copy the key above, and press Done.');
    setFresh(await call(createKey, { body: { name: field('name') } }));
    await refreshAnswers();
  }

  function revoke({ id, name }: ApiKey): void {
    const make = async (): Promise<string> => {
      const { message } = await call(revokeKey, { params: { id } });
      if (fresh?.id === id) setFresh(undefined);
      return message;
    };
    const question = `Revoke "${name}"? Scripts that use it will stop working at once.`;
    start({ make, confirm: { question, label: 'Revoke key' } });
  }

  const button = (key: ApiKey): ReactNode => (
    <RowButton label="Revoke" subject={key.name} color="red" disabled={busy} onClick={() => revoke(key)} />
  );

  return (
    <Stack>
      <Text size="sm" c="dimmed">
        A key lets a script upload, read, edit and export your firm's fund data. It cannot manage users or keys. Send it
        as <Code>Authorization: Bearer hub_…</Code>
      </Text>
      <ActionForm label="Create key" failure="Failed to create the key" action={create} afterwards="clear" isCompact>
        <TextInput label="Key name" name="name" placeholder="Monthly EMT upload" autoComplete="off" />
      </ActionForm>
      {notice}
      <AdminTable
        label="API keys"
        rows={data}
        error={error}
        empty="No API keys yet."
        columns={COLUMNS}
        actions={{ width: 80, cell: button }}
      />
    </Stack>
  );
}
