import { changeFirm, type Database, inFirm } from '@/db/database';
import type { Actor } from '@/lib/accounts/authorize';
import type { FirmDefault } from '@/lib/check/offers';
import type { DefaultsEdit, FirmDefaults } from '@/lib/contract/endpoints/gaps';
import { HubError } from '@/lib/contract/error';
import { fieldNamed, isSameField, nameOf } from '@/lib/standards/fields';
import type { Field, FieldName } from '@/lib/standards/types';
import { saveState, stateOf } from '@/lib/store/firm-state';
import { settledEdit } from './edits';
import { namedValue } from './snapshot';
import { fieldInfoOf, requestedField } from './views/fields';

const defaultsView = (defaults: FirmDefault[]): FirmDefaults => ({
  rows: defaults.map(({ field, value }) => ({ field: fieldInfoOf(field), value })),
});

export async function defaultsOf({ firmId }: Actor): Promise<FirmDefaults> {
  return defaultsView((await inFirm(firmId, (tx) => stateOf(tx, firmId))).defaults);
}

interface TypedDefault {
  field: Field;
  value: string;
}

/** A later value for a field replaces an earlier one. */
function withTyped(defaults: FirmDefault[], typed: TypedDefault[]): FirmDefault[] {
  const added = typed.flatMap(({ field, value }) => {
    const { converted } = settledEdit(field, value);
    return converted.state === 'ok' ? { field: nameOf(field), value: converted.value } : [];
  });
  return [...new Map([...defaults, ...added].map((it) => [`${it.field.standard} ${it.field.id}`, it])).values()];
}

/** Needs the firm's lock. */
export async function addDefaults(tx: Database, firmId: string, typed: TypedDefault[]): Promise<void> {
  await saveState(tx, firmId, { defaults: withTyped((await stateOf(tx, firmId)).defaults, typed) });
}

function mustBeAsExpected(present: FirmDefault[], expected: FirmDefault[]): void {
  const valueIn = (defaults: FirmDefault[], name: FieldName): string | undefined =>
    defaults.find(({ field }) => isSameField(field, name))?.value;
  const clashes = [...present, ...expected]
    .filter(({ field }) => valueIn(present, field) !== valueIn(expected, field))
    .map(({ field }) => `${fieldNamed(field).label} is now ${namedValue(fieldNamed(field), valueIn(present, field))}.`);
  if (clashes.length > 0)
    throw new HubError(
      409,
      `The defaults were changed in the meantime. ${[...new Set(clashes)].join(' ')} Nothing was saved.`,
    );
}

const typedOf = (rows: DefaultsEdit['rows']): TypedDefault[] =>
  rows.map(({ data_type, field, value }) => ({ field: requestedField(data_type, field), value }));

export function saveDefaults({ firmId }: Actor, { rows, expected }: DefaultsEdit): Promise<FirmDefaults> {
  const defaults = withTyped([], typedOf(rows));
  return changeFirm(firmId, async (tx) => {
    if (expected) mustBeAsExpected((await stateOf(tx, firmId)).defaults, typedOf(expected));
    await saveState(tx, firmId, { defaults });
    return defaultsView(defaults);
  });
}
