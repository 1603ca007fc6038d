import { Alert, Button, Code, CopyButton, Group } from '@mantine/core';
import type { ReactNode } from 'react';

/** A secret that the server cannot show again. */
export function ShownOnce({ title, text, onDone }: { title: string; text: string; onDone: () => void }): ReactNode {
  return (
    <Alert color="teal" title={title} styles={{ label: { whiteSpace: 'normal' } }}>
      <Code
        display="block"
        p="xs"
        bg="var(--mantine-color-body)"
        style={{ overflowWrap: 'anywhere', userSelect: 'all', whiteSpace: 'pre-line' }}
      >
        {text}
      </Code>
      <Group gap="xs" mt="xs">
        <CopyButton value={text}>
          {({ copied, copy }) => (
            <Button size="xs" autoFocus onClick={copy}>
              {copied ? 'Copied' : 'Copy'}
            </Button>
          )}
        </CopyButton>
        <Button size="xs" variant="default" onClick={onDone}>
          Done
        </Button>
      </Group>
    </Alert>
  );
}
