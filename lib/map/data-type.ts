import type { TableProfile } from '@/lib/convert/types';
import { BASE_STANDARD, TRAITS } from '@/lib/standards/registry';
import { STANDARDS } from '@/lib/standards/standards';
import { type Field, STANDARD_IDS, type StandardId } from '@/lib/standards/types';
import { CREDIBLE, type Evidence } from './candidates';
import { relativesOf } from './patterns';

/** One target-market or scenario column doesn't make a template. */
const LEAST_OWN_COLUMNS = 2;

/** The standard that most of a document's fixed facts belong to: a KID's are the EPT's. */
export function standardOfDocument(tables: TableProfile[]): StandardId | undefined {
  const targets = tables.flatMap(({ columns }) => columns.flatMap(({ column }) => column.fact?.target ?? []));
  const count = (id: StandardId): number => targets.filter(({ standard }) => standard === id).length;
  return targets.length > 0 ? STANDARD_IDS.toSorted((a, b) => count(b) - count(a))[0] : undefined;
}

/** The standards that have a field for this field's fact. */
function homesOf(field: Field): Set<StandardId> {
  if (field.id === STANDARDS[field.standard].roles.isin) return new Set(STANDARD_IDS);
  const relatives = isTemplateField(field) ? relativesOf(field).filter(isTemplateField) : relativesOf(field);
  return new Set([field, ...relatives].map(({ standard }) => standard));
}

const isTemplateField = ({ standard }: Field): boolean => TRAITS[standard].isTemplate;

/**
 * The data type of a home-made file, from its columns as they map in a static list. It is a template when it has
 * columns that only that template has, and more of the template's than of those that only static data has.
 */
export function standardByContent(evidence: Evidence[]): StandardId {
  const homes = evidence.flatMap(({ candidates: [best] }) =>
    best && best.confidence >= CREDIBLE ? [homesOf(best.field)] : [],
  );
  const only = (id: StandardId): number => homes.filter((home) => home.size === 1 && home.has(id)).length;
  const base = BASE_STANDARD.id;
  const [likeliest = base] = STANDARD_IDS.filter((id) => TRAITS[id].isTemplate).sort((a, b) => only(b) - only(a));
  const beyondStatic = homes.filter((home) => home.has(likeliest) && !home.has(base)).length;
  return only(likeliest) >= LEAST_OWN_COLUMNS && beyondStatic > only(base) ? likeliest : base;
}
