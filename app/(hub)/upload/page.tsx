import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { coverageQuery } from '@/lib/contract/endpoints/coverage';
import { firmSettings } from '@/lib/imports/firm-settings';
import { listImports } from '@/lib/imports/list';
import { coverage } from '@/lib/share-classes/coverage';
import { hasUniverse } from '@/lib/universe/universe';
import { DataHub } from './data-hub';
import { COVERAGE_PAGE, RECENT_PAGE } from './first-pages';

export default async function DataHubPage(): Promise<ReactNode> {
  const person = await requirePerson();
  const selection = JSON.stringify({ universe: await hasUniverse(person) });
  const [firstCoverage, recent, settings] = await Promise.all([
    coverage(person, coverageQuery.parse({ ...COVERAGE_PAGE, selection })),
    listImports(person, RECENT_PAGE),
    firmSettings(person),
  ]);
  return <DataHub first={{ coverage: firstCoverage, recent, settings }} />;
}
