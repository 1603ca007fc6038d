import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { lacksSecondFactor } from '@/lib/accounts/authorize';
import { personOfPage } from '@/lib/accounts/page-session';
import { loginAddress, returnAddress } from '@/lib/accounts/return-address';
import { AuthCard } from '../_parts/auth-card';
import { type QueryProps, queryValue } from '../_parts/query';
import { RequiredSetUp } from './required-set-up';

export const metadata: Metadata = { title: 'Set up your second factor' };

export default async function SecondFactorPage(props: QueryProps): Promise<ReactNode> {
  const next = returnAddress(await queryValue(props, 'from'));
  const person = await personOfPage();
  if (!person) redirect(loginAddress(next));
  if (!lacksSecondFactor(person)) redirect(next);
  return (
    <AuthCard title="Set up your second factor" lead={`${person.firmName} requires one of everyone.`} links={{}}>
      <RequiredSetUp next={next} />
    </AuthCard>
  );
}
