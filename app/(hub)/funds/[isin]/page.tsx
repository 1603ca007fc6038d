import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { HubError } from '@/lib/contract/error';
import { fundOf } from '@/lib/share-classes/fund';
import { FundPage, UnknownFund } from './fund-page';

const ISIN_SHAPE = /^[A-Z0-9]{12}$/;

interface Props {
  params: Promise<{ isin: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const isin = (await params).isin.toUpperCase();
  return { title: ISIN_SHAPE.test(isin) ? isin : 'ISIN not found' };
}

export default async function OneFundPage({ params }: Props): Promise<ReactNode> {
  const person = await requirePerson();
  const isin = (await params).isin.toUpperCase();
  if (!ISIN_SHAPE.test(isin)) return <UnknownFund />;
  const fund = await fundOf(person, isin).catch((error: unknown) => {
    if (error instanceof HubError && error.status === 404) return null;
    throw error;
  });
  return fund ? <FundPage key={isin} first={fund} /> : <UnknownFund />;
}
