import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { coverage } from '@/lib/share-classes/coverage';
import { Funds } from './funds';
import { pageOf, viewFrom } from './list-view';

export const metadata: Metadata = { title: 'Funds' };

export default async function FundsPage({ searchParams }: { searchParams: Promise<object> }): Promise<ReactNode> {
  const person = await requirePerson();
  return <Funds first={await coverage(person, pageOf(viewFrom({ ...(await searchParams) })))} />;
}
