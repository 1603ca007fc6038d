import { inFirm } from '@/db/database';
import type { Actor } from '@/lib/accounts/authorize';
import type { FirmDefault } from '@/lib/check/offers';
import type { DefaultsEdit, FirmDefaults } from '@/lib/contract/endpoints/gaps';
import { nameOf } from '@/lib/standards/fields';
import { saveState, stateOf } from '@/lib/store/firm-state';
import { settledEdit } from './edits';
import { fieldInfoOf, requestedField } from './views/fields';

const defaultsView = (defaults: FirmDefault[]): FirmDefaults => ({
  rows: defaults.map(({ field, value }) => ({ field: fieldInfoOf(field), value })),
});

export async function defaultsOf({ firmId }: Actor): Promise<FirmDefaults> {
  return defaultsView((await inFirm(firmId, (tx) => stateOf(tx, firmId))).defaults);
}

export async function saveDefaults({ firmId }: Actor, { rows }: DefaultsEdit): Promise<FirmDefaults> {
  const byField = new Map<string, FirmDefault>();
  for (const row of rows) {
    const field = requestedField(row.data_type, row.field);
    const { converted } = settledEdit(field, row.value);
    if (converted.state === 'ok')
      byField.set(`${field.standard} ${field.id}`, { field: nameOf(field), value: converted.value });
  }
  const defaults = [...byField.values()];
  await inFirm(firmId, (tx) => saveState(tx, firmId, { defaults }));
  return defaultsView(defaults);
}
