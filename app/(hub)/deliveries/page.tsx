import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { Deliveries } from './deliveries';

export const metadata: Metadata = { title: 'Deliveries' };

export default async function DeliveriesPage(): Promise<ReactNode> {
  await requirePerson();
  return <Deliveries />;
}
