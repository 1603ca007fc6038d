import { inFirm } from '@/db/database';
import type { FirmSettings } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { TransformationSettings } from '@/lib/contract/endpoints/uploads';
import { DEFAULT_SETTINGS } from '@/lib/map/plan';
import { settings } from '@/lib/runtime/settings';
import { saveState, stateOf } from '@/lib/store/firm-state';

type HubSettings = TransformationSettings & { model_connected: boolean };

export const isModelConnected = (): boolean => settings().model !== undefined;

export async function firmSettings({ firmId }: Actor): Promise<HubSettings> {
  const state = await inFirm(firmId, (tx) => stateOf(tx, firmId));
  const { threshold, qualityThreshold, level } = state.settings ?? DEFAULT_SETTINGS;
  return {
    confidence_threshold: threshold,
    quality_threshold: qualityThreshold,
    enhancement_level: level,
    model_connected: isModelConnected(),
  };
}

export const firmSettingsFrom = (given: TransformationSettings): FirmSettings => ({
  threshold: given.confidence_threshold,
  qualityThreshold: given.quality_threshold,
  level: given.enhancement_level,
});

export async function saveFirmSettings({ firmId }: Actor, given: TransformationSettings): Promise<HubSettings> {
  await inFirm(firmId, (tx) => saveState(tx, firmId, { settings: firmSettingsFrom(given) }));
  return { ...given, model_connected: isModelConnected() };
}
