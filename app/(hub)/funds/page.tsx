import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { HubError } from '@/lib/contract/error';
import { KEY_COLUMNS } from '@/lib/contract/schemas/columns';
import { fundList } from '@/lib/share-classes/fund-list';
import { hasUniverse } from '@/lib/universe/universe';
import { Funds } from './funds';
import { requestOf, selectionIn, viewFrom } from './list-view';

export const metadata: Metadata = { title: 'Funds' };

export default async function FundsPage({ searchParams }: { searchParams: Promise<object> }): Promise<ReactNode> {
  const person = await requirePerson();
  const view = viewFrom({ ...(await searchParams) });
  const confined = (await hasUniverse(person)) && { universe: true };
  const request = requestOf(view, { ...selectionIn(view), ...confined }, KEY_COLUMNS);
  // The browser asks again, and then shows why the address was refused.
  const answer = await fundList(person, request).catch((error: unknown) => {
    if (error instanceof HubError) return undefined;
    throw error;
  });
  return <Funds userId={person.userId} first={{ request, answer }} />;
}
