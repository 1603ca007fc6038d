import { Button, Group, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { type FormEvent, type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { type Producer, setProducer } from '@/lib/contract/endpoints/exports';
import { useUser } from '../_shell/session';
import { Failure } from './states';
import { useChange } from './use-action';

/** Whose name the producer cells carry while the firm has not set its own. */
export const foreignProducerText = (names: string[]): string =>
  names.length > 0 ? `The producer cells name ${names.join(', ')}, as uploaded.` : 'The producer cells are empty.';

function ProducerForm({ producer, onDone }: { producer: Producer | null; onDone: () => void }): ReactElement {
  const { busy, error, run } = useChange('The producer could not be saved. Please try again.');
  const save = async (next: Producer | null): Promise<void> => {
    if (await run(() => call(setProducer, { body: { producer: next } }))) onDone();
  };
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    const text = (name: string): string => String(data.get(name)).trim();
    void save({ name: text('name'), lei: text('lei') || null, email: text('email') || null });
  }
  return (
    <form onSubmit={submit}>
      <Stack gap="xs">
        <TextInput name="name" label="Producer name" defaultValue={producer?.name} required autoFocus />
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm" verticalSpacing="xs">
          <TextInput name="lei" label="Producer LEI" defaultValue={producer?.lei ?? ''} />
          <TextInput name="email" type="email" label="Producer email" defaultValue={producer?.email ?? ''} />
        </SimpleGrid>
        <Failure message={error} />
        <Group gap={8}>
          <Button type="submit" size="compact-sm" loading={busy}>
            Save producer
          </Button>
          {producer && (
            <Button size="compact-sm" variant="default" disabled={busy} onClick={() => save(null)}>
              Use the uploaded ones
            </Button>
          )}
          <Button size="compact-sm" variant="subtle" onClick={onDone}>
            Leave as it is
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

/** Says who the file names as its producer. An admin sets the firm's own here. `names` is unset until it is known. */
export function ExportProducer({ producer, names }: { producer: Producer | null; names?: string[] }): ReactElement {
  const isAdmin = useUser().role !== 'user';
  const [isEditing, setEditing] = useState(false);
  if (isEditing) return <ProducerForm producer={producer} onDone={() => setEditing(false)} />;
  return (
    <Group justify="space-between" gap="xs" wrap="nowrap">
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {producer
          ? `Producer: ${[producer.name, producer.lei, producer.email].filter(Boolean).join(', ')}`
          : names && foreignProducerText(names)}
        {!producer && !isAdmin && " An admin can set the firm's own."}
      </Text>
      {isAdmin && (
        <Button size="compact-sm" variant="default" flex="none" onClick={() => setEditing(true)}>
          {producer ? 'Change' : 'Set our own'}
        </Button>
      )}
    </Group>
  );
}
