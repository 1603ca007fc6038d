import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { gapsOf } from '@/lib/share-classes/gaps';
import { hasUniverse } from '@/lib/universe/universe';
import { GapsOverview } from './gaps-overview';

export const metadata: Metadata = { title: 'Gaps' };

export default async function GapsPage(): Promise<ReactNode> {
  const person = await requirePerson();
  return <GapsOverview first={await gapsOf(person, { universe: await hasUniverse(person) })} />;
}
