import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { recipientList } from '@/lib/deliveries/recipients';
import { Recipients } from './recipients';

export const metadata: Metadata = { title: 'Recipients' };

export default async function RecipientsPage(): Promise<ReactNode> {
  return <Recipients first={await recipientList(await requirePerson())} />;
}
