import type { ReactNode } from 'react';
import { requirePerson } from '@/lib/accounts/page-session';
import { coverageQuery } from '@/lib/http/endpoints/coverage';
import { coverage } from '@/lib/hub/coverage';
import { firmSettings } from '@/lib/hub/firm-settings';
import { listImports } from '@/lib/hub/imports/list';
import { DataHub } from './data-hub';
import { COVERAGE_PAGE, RECENT_PAGE } from './first-pages';

export default async function DataHubPage(): Promise<ReactNode> {
  const person = await requirePerson();
  const [firstCoverage, recent, settings] = await Promise.all([
    coverage(person, coverageQuery.parse(COVERAGE_PAGE)),
    listImports(person, RECENT_PAGE),
    firmSettings(person),
  ]);
  return <DataHub first={{ coverage: firstCoverage, recent, settings }} />;
}
