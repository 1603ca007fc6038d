import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { DeliveryPage } from './delivery-page';

export const metadata: Metadata = { title: 'Delivery' };

export default async function OneDeliveryPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  await requirePerson();
  const { id } = await params;
  return <DeliveryPage key={id} id={id} />;
}
