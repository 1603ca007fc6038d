import { Button } from '@mantine/core';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { HOME } from '@/lib/accounts/return-address';
import { Empty } from './states';

/** What a page shows before the firm's first upload. */
export function NoDataYet(texts: { title: string; description: string; icon: ReactNode }): ReactElement {
  return (
    <Empty {...texts}>
      <Button component={Link} href={HOME} size="xs">
        Upload a file
      </Button>
    </Empty>
  );
}
