'use client';

import { Anchor } from '@mantine/core';
import Link from 'next/link';
import type { ReactElement } from 'react';

export const fundAddress = (isin: string): string => `/funds/${encodeURIComponent(isin)}`;

export function IsinLink({ isin }: { isin: string }): ReactElement {
  return (
    <Anchor component={Link} href={fundAddress(isin)} prefetch={false} ff="monospace" fz={13} textWrap="nowrap">
      {isin}
    </Anchor>
  );
}
