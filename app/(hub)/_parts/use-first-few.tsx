import { Box, Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { figure, LISTED } from './wording';

const STEP = 50;

/** The first few of a list, and the line that shows more of it. */
export function useFirstFew<Item>(items: Item[], one: string): { shown: Item[]; moreLine: ReactNode } {
  const [count, setCount] = useState(LISTED);
  const rest = items.length - count;
  const moreLine = items.length > LISTED && (
    <Box px={8} py={6} style={{ borderTop: '1px solid var(--mantine-color-default-border)' }}>
      <Button variant="subtle" size="compact-sm" fw={500} onClick={() => setCount(rest > 0 ? count + STEP : LISTED)}>
        {rest > 0 ? `+${figure(rest)} more ${one}${rest === 1 ? '' : 's'}` : 'Show fewer'}
      </Button>
    </Box>
  );
  return { shown: items.slice(0, count), moreLine };
}
