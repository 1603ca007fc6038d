import { Button, CloseButton, Group, Input, Stack } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';

interface EntryListProps<Entry> {
  label: string;
  description: string;
  /** What one entry is called. */
  noun: string;
  entries: Entry[];
  blank: Entry;
  onChange: (entries: Entry[]) => void;
  children: (entry: Entry, change: (entry: Entry) => void) => ReactNode;
}

/** A list of inputs that a user adds to and removes from. */
export function EntryList<Entry>({
  noun,
  entries,
  blank,
  onChange,
  children,
  ...texts
}: EntryListProps<Entry>): ReactElement {
  return (
    <Input.Wrapper role="group" aria-label={texts.label} labelElement="div" {...texts}>
      <Stack gap={8} mt={6}>
        {entries.map((entry, index) => (
          <Group key={index} gap={8} wrap="nowrap" align="flex-end">
            {children(entry, (changed) => onChange(entries.with(index, changed)))}
            <CloseButton
              mb={4}
              aria-label={`Remove ${noun} ${index + 1}`}
              onClick={() => onChange(entries.toSpliced(index, 1))}
            />
          </Group>
        ))}
        <Button
          size="compact-sm"
          variant="subtle"
          fw={500}
          mr="auto"
          leftSection={<IconPlus size={14} aria-hidden />}
          onClick={() => onChange([...entries, blank])}
        >
          Add a {noun}
        </Button>
      </Stack>
    </Input.Wrapper>
  );
}
