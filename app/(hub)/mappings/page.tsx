import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { savedMappingList } from '@/lib/imports/saved-mappings';
import { SavedMappings } from './saved-mappings';

export const metadata: Metadata = { title: 'Saved mappings' };

export default async function MappingsPage(): Promise<ReactNode> {
  return <SavedMappings first={await savedMappingList(await requirePerson())} />;
}
