import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { layoutsOf } from '@/lib/exports/layouts/saved-layouts';
import { Layouts } from './layouts';

export const metadata: Metadata = { title: 'Layouts' };

export default async function LayoutsPage(): Promise<ReactNode> {
  return <Layouts first={await layoutsOf(await requirePerson())} />;
}
