import { Button } from '@mantine/core';
import Link from 'next/link';
import type { ReactElement } from 'react';

/** Opens the Conflicts page, filtered. */
export function ConflictsLink({ filter }: { filter: { isin: string } | { import_id: string } }): ReactElement {
  return (
    <Button
      component={Link}
      href={`/conflicts?${new URLSearchParams(filter)}`}
      prefetch={false}
      variant="default"
      size="compact-xs"
      ml={4}
      td="none"
    >
      Settle conflicts
    </Button>
  );
}
