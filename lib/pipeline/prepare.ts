import { mapFile } from '@/lib/map/map-file';
import type { MappingModel } from '@/lib/map/model';
import type { SavedMapping } from '@/lib/map/types';
import { type ImportPlan, type ImportSettings, keptMapping, planImport } from './plan';
import type { Survey } from './survey';

export const NO_ISIN_COLUMN =
  'No ISIN column was found. Every row needs an ISIN: add that column, or point at it under Schema Mapping.';

export interface MappingSources {
  saved?: SavedMapping[];
  model?: MappingModel;
  /** An earlier run's plan, whose mapping is kept: running again must not change what nobody asked to change. */
  earlier?: ImportPlan;
}

export async function preparePlan(
  survey: Survey,
  settings: ImportSettings,
  sources: MappingSources = {},
): Promise<ImportPlan> {
  const { saved = [], model, earlier } = sources;
  const { standard, threshold, level } = settings;
  const mapped =
    (earlier && keptMapping(survey, earlier)) ??
    (await mapFile(survey.profiles, { standard, threshold, level, saved }, model));
  return planImport(survey, mapped, settings);
}
