import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Fallback } from './_parts/fallback';

export const metadata: Metadata = { title: 'Not found' };

export default function NotFound(): ReactNode {
  return <Fallback cause="404 Not Found. There is nothing at this address." />;
}
