import { ActionIcon, CloseButton, Group, Select, Stack, Text } from '@mantine/core';
import { IconArrowUp } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { rankSenders } from '@/lib/contract/endpoints/conflicts';
import { FormDialog } from '../_parts/form-dialog';

interface RanksProps {
  senders: { sender: string; rank: number | null }[];
  onClose: () => void;
}

export function RanksDialog({ senders, onClose }: RanksProps): ReactElement {
  const [changed, setRanked] = useState<string[]>();
  const stored = senders.filter(({ rank }) => rank !== null).sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const ranked = changed ?? stored.map(({ sender }) => sender);
  const others = senders.map(({ sender }) => sender).filter((sender) => !ranked.includes(sender));
  const without = (sender: string): string[] => ranked.filter((other) => other !== sender);
  const save = (): Promise<string> =>
    call(rankSenders, { body: { senders: ranked } }).then(() => 'The ranks were saved.');

  return (
    <FormDialog title="Rank senders" action="Save" disabled={!changed} onSubmit={save} onClose={onClose}>
      <Text size="sm">
        Ranks count where dates do not decide. From the next upload on, a lower sender’s value raises a conflict and
        does not replace a higher one’s. Senders that are not listed rank last.
      </Text>
      <Stack component="ol" aria-label="Ranked senders" gap={4} m={0} p={0}>
        {ranked.map((sender, index) => (
          <Group component="li" key={sender} gap={8} wrap="nowrap">
            <Text size="sm" mr="auto">{`${index + 1}. ${sender}`}</Text>
            <ActionIcon
              variant="default"
              aria-label={`Move ${sender} up`}
              disabled={index === 0}
              onClick={() => setRanked(without(sender).toSpliced(index - 1, 0, sender))}
            >
              <IconArrowUp size={14} />
            </ActionIcon>
            <CloseButton aria-label={`Unrank ${sender}`} onClick={() => setRanked(without(sender))} />
          </Group>
        ))}
      </Stack>
      {others.length > 0 && (
        <Select
          label="Add a sender"
          searchable
          data={others}
          value={null}
          key={ranked.length}
          onChange={(sender) => sender && setRanked([...ranked, sender])}
        />
      )}
      {senders.length === 0 && (
        <Text size="sm" c="dimmed">
          No file has a sender yet. Name one on the Imports page.
        </Text>
      )}
    </FormDialog>
  );
}
