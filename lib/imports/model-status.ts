import type { ModelStatus } from '@/lib/contract/endpoints/firms';
import { UnknownModel } from '@/lib/map/model';
import { openAiModel } from '@/lib/map/openai-model';
import { settings } from '@/lib/runtime/settings';

const KEEP_MS = 10 * 60_000;

let last: { name: string; until: number; isUnknown: Promise<boolean> } | undefined;

/** Whether the service has retired the model, or never had it. It is asked about no columns, at most every ten minutes. */
export async function modelStatus(): Promise<ModelStatus> {
  const { model } = settings();
  if (!model) return { name: null, is_unknown: false };
  if (last?.name !== model.name || last.until < Date.now()) {
    const isUnknown = openAiModel(model)
      .chooseFields([])
      .then(
        () => false,
        (error: unknown) => error instanceof UnknownModel,
      );
    last = { name: model.name, until: Date.now() + KEEP_MS, isUnknown };
  }
  return { name: model.name, is_unknown: await last.isUnknown };
}
