import { Alert, Button, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Uploading } from './use-upload';

export function SampleOffer({ uploading }: { uploading: Uploading }): ReactElement {
  return (
    <Alert
      role="note"
      variant="light"
      px="md"
      py="sm"
      radius="md"
      bd="1px solid var(--mantine-primary-color-light-hover)"
    >
      <Group justify="space-between" gap="xs">
        <Text size="sm" flex="1 1 280px">
          <b>No file at hand?</b> Try a small fictional fund range, with a few mistakes to find and fix.
        </Text>
        <Button size="xs" disabled={uploading.busy} onClick={uploading.sendSamples}>
          Load sample data
        </Button>
      </Group>
    </Alert>
  );
}
