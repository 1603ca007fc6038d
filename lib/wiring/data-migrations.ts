import type { DataMigration } from '@/db/data-migrations';
import { datedRecords, importSources } from '@/lib/imports/upgrade/dated-records';
import { printedScenarios } from '@/lib/imports/upgrade/printed-scenarios';

/** In the order in which they run. Add new ones at the end, and never rename one. */
export const DATA_MIGRATIONS: DataMigration[] = [importSources, printedScenarios, datedRecords];
