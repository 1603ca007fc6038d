import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { DATA_TYPE_OF } from '@/lib/standards/types';
import { chasingOf, mostChasedStandard } from '@/lib/universe/chasing';
import { ChasingOverview } from './chasing-overview';

export const metadata: Metadata = { title: 'Chasing' };

export default async function ChasingPage(): Promise<ReactNode> {
  const person = await requirePerson();
  const standard = await mostChasedStandard(person);
  return <ChasingOverview usual={DATA_TYPE_OF[standard]} first={await chasingOf(person, standard)} />;
}
