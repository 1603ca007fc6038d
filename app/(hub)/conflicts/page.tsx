import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { Conflicts } from './conflicts';

export const metadata: Metadata = { title: 'Conflicts' };

export default async function ConflictsPage(): Promise<ReactNode> {
  const { role } = await requirePerson();
  return <Conflicts isAdmin={role === 'firm_admin'} />;
}
