import { mapFile } from '@/lib/map/map-file';
import type { MappingModel } from '@/lib/map/model';
import type { ImportPlan, ImportSettings } from '@/lib/map/plan';
import type { ColumnMapping, SavedMapping } from '@/lib/map/types';
import type { FileProfile } from './file-profile';
import { keptMapping, planImport } from './plan-import';

export const NO_ISIN_COLUMN =
  'No ISIN column was found. Every row needs an ISIN: add that column, or point at it under Schema Mapping.';

export interface MappingSources {
  saved?: SavedMapping[];
  model?: MappingModel;
  /** An earlier run's plan, whose mapping is kept: running again must not change what nobody asked to change. */
  earlier?: ImportPlan;
  /** An earlier run's plan that is matched anew, so that only a model's answers are kept from it. */
  replaced?: ImportPlan;
}

/** By their columns' places, since another encoding changes the letters of a header. */
function mappingsByPlace({ profiles }: FileProfile, { tables }: ImportPlan): ColumnMapping[][] {
  return tables.map(({ columns }, at) =>
    columns.length === profiles[at]?.columns.length ? columns.map(({ mapping }) => mapping.displaced ?? mapping) : [],
  );
}

export async function preparePlan(
  fileProfile: FileProfile,
  settings: ImportSettings,
  sources: MappingSources = {},
): Promise<ImportPlan> {
  const { saved = [], model, earlier, replaced } = sources;
  const { standard, threshold, level } = settings;
  const mapped =
    (earlier && keptMapping(fileProfile, earlier)) ??
    (await mapFile(
      fileProfile.profiles,
      { standard, threshold, level, saved, earlier: replaced && mappingsByPlace(fileProfile, replaced) },
      model,
    ));
  return planImport(fileProfile, mapped, settings);
}
