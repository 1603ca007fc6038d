import { perStandard, STANDARDS } from './standards';
import { type Field, type FieldName, STANDARD_IDS, type StandardId } from './types';

const TAGGED = /^(.+?)\s*\(([a-z]{2,3}(?:-[a-z0-9]{2,8})?)\)$/i;
const MOST_REMEMBERED = 20_000;

const BY_NAME = perStandard(
  ({ fields }) => new Map(fields.flatMap((f) => [f.id, f.code, f.key].map((name) => [name.toLowerCase(), f] as const))),
);
const BY_ID = perStandard(({ fields }) => new Map(fields.map((field) => [field.id, field])));

/** The variant of a field for one country or language. */
export function qualify(field: Field, qualifier: string): Field {
  const base = fieldOf(field.standard, field.baseId);
  const isCountry = base.qualifiedBy === 'country';
  const tag = isCountry ? qualifier.toUpperCase() : qualifier.replace(/^[a-z]+/i, (part) => part.toLowerCase());
  const tagged = (name: string): string => (isCountry ? name.replace(/XX$/, tag) : `${name}(${tag})`);
  return {
    ...base,
    id: tagged(base.id),
    // An EPT's header is the same in every language: it has a row for each.
    code: STANDARDS[base.standard].roles.language ? base.code : tagged(base.code),
    key: `${base.key}(${tag})`,
    label: `${base.label} (${tag})`,
    qualifier: tag,
  };
}

const privateField = (standard: StandardId, id: string): Field => ({
  standard,
  id,
  baseId: id,
  code: id,
  key: id.toLowerCase(),
  label: `Private field ${id}`,
  section: 'private',
  type: 'text',
});

/** The field with this id, official code or key, in any letter case and with any qualifier. */
export function findField(standard: StandardId, name: string): Field | undefined {
  const known = BY_ID[standard].get(name) ?? BY_NAME[standard].get(name.toLowerCase());
  if (known) return known;

  const [, untagged, tag] = TAGGED.exec(name) ?? [];
  if (untagged && tag) {
    const base = BY_NAME[standard].get(untagged.toLowerCase());
    const fits = base?.qualifiedBy === 'language' || (base?.qualifiedBy === 'country' && tag.length === 2);
    return base && fits ? qualify(base, tag) : undefined;
  }
  const { privateId, countryId } = STANDARDS[standard];
  if (privateId?.test(name)) return privateField(standard, name.toUpperCase());

  const [, stem, country] = countryId?.exec(name) ?? [];
  const base = stem ? BY_NAME[standard].get(`${stem}XX`.toLowerCase()) : undefined;
  return base && country ? qualify(base, country) : base;
}

/** The field behind an id that the product itself wrote. */
export function fieldOf(standard: StandardId, id: string): Field {
  const known = BY_ID[standard];
  const field = known.get(id) ?? findField(standard, id);
  if (!field) throw new Error(`${standard} has no field ${id}`);
  if (!known.has(id) && known.size < MOST_REMEMBERED) known.set(id, field);
  return field;
}

export const fieldNamed = ({ standard, id }: FieldName): Field => fieldOf(standard, id);

export const nameOf = ({ standard, id }: FieldName): FieldName => ({ standard, id });

export const isSameField = (a?: FieldName | null, b?: FieldName | null): boolean =>
  Boolean(a && b && a.standard === b.standard && a.id === b.id);

/** Looks in the preferred standard first. A bare number is looked up only there, since the templates reuse numbers. */
export function findFieldAnywhere(preferred: StandardId, name: string): Field | undefined {
  const own = findField(preferred, name);
  if (own || /^\d+$/.test(name)) return own;
  return STANDARD_IDS.map((standard) => findField(standard, name)).find(Boolean);
}
