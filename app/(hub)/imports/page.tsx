import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { listImports } from '@/lib/imports/list';
import { sendersOf } from '@/lib/universe/senders';
import { IMPORTS_PAGE } from './first-page';
import { Imports } from './imports';

export const metadata: Metadata = { title: 'Imports' };

export default async function ImportsPage(): Promise<ReactNode> {
  const person = await requirePerson();
  const [imports, senders] = await Promise.all([listImports(person, IMPORTS_PAGE), sendersOf(person)]);
  return <Imports first={{ imports, senders }} />;
}
