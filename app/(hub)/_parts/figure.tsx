import { Box, Group, Stack, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { figure } from './wording';

interface FigureProps {
  label: string;
  /** Its colour in a bar nearby. */
  swatch?: string;
  /** The whole of which it is a part. */
  of?: number;
  children: ReactNode;
}

/** One key figure under its label. */
export function Figure({ label, swatch, of, children }: FigureProps): ReactElement {
  return (
    <Stack role="group" aria-label={label} gap={2}>
      <Group gap={6} wrap="nowrap">
        {swatch && <Box w={8} h={8} bdrs={2} bg={swatch} />}
        <Text size="xs" c="dimmed">
          {label}
        </Text>
      </Group>
      <Box fz={20} fw={600} lh="28px">
        {children}
        {of !== undefined && <Text span size="sm" c="dimmed">{` of ${figure(of)}`}</Text>}
      </Box>
    </Stack>
  );
}
