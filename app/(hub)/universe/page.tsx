import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { universeQuery } from '@/lib/contract/endpoints/universe';
import { listUniverse } from '@/lib/universe/universe';
import { Universe } from './universe';

export const metadata: Metadata = { title: 'Universe' };

export default async function UniversePage(): Promise<ReactNode> {
  return <Universe first={await listUniverse(await requirePerson(), universeQuery.parse({}))} />;
}
