import { Button, CloseButton, Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Chip } from '../_parts/chips';
import { Rows } from '../_parts/rows';
import { counted, fileSize } from '../_parts/wording';
import { FileIcon } from './file-icon';
import { statusOf } from './progress';
import { idOf } from './queue';
import type { Uploading } from './use-upload';

export function FileList({ uploading }: { uploading: Uploading }): ReactNode {
  const { queue, busy, progress, remove } = uploading;
  if (queue.length === 0) return null;
  return (
    <div>
      <Group justify="space-between" mb={4}>
        <Text size="sm" fw={500}>
          {counted(queue.length, 'file')}
        </Text>
        <Button variant="subtle" size="compact-sm" fw={500} disabled={busy} onClick={() => remove()}>
          Clear All
        </Button>
      </Group>
      <Paper withBorder>
        <Rows label="Files to upload">
          {queue.map(({ file, hasFailed }, index) => (
            <Group component="li" key={idOf(file)} gap="xs" wrap="nowrap" py={6} pl="sm" pr="xs">
              <FileIcon name={file.name} />
              <Text size="sm" flex={1} truncate title={file.name}>
                {file.name}
              </Text>
              <Text size="xs" c="dimmed" textWrap="nowrap">
                {fileSize(file.size)}
              </Text>
              {busy && progress ? (
                <Chip color="blue">{statusOf(index, queue.length, progress)}</Chip>
              ) : (
                <Chip color={hasFailed ? 'red' : 'gray'}>{hasFailed ? 'Failed' : 'Pending'}</Chip>
              )}
              <CloseButton aria-label={`Remove ${file.name}`} disabled={busy} onClick={() => remove(file)} />
            </Group>
          ))}
        </Rows>
      </Paper>
    </div>
  );
}
