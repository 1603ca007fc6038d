import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { gapsOf } from '@/lib/share-classes/gaps';
import { GapsOverview } from './gaps-overview';

export const metadata: Metadata = { title: 'Gaps' };

export default async function GapsPage(): Promise<ReactNode> {
  return <GapsOverview first={await gapsOf(await requirePerson())} />;
}
