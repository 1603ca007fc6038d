import { createConverter } from '@/lib/convert/converter';
import { oncePer } from '@/lib/convert/once';
import type { FundRecord, ShareClass } from '@/lib/record/types';
import { holds, type Values } from '@/lib/standards/conditions';
import { nameOf } from '@/lib/standards/fields';
import { SWITCHES } from '@/lib/standards/sections';
import { perStandard, STANDARDS } from '@/lib/standards/standards';
import type { Field, FieldName, StandardId } from '@/lib/standards/types';
import { COUNTERPARTS, type Counterpart, inLinkedUnit } from './links';

/** A value for an empty field, which another standard's record of the same ISIN knows. */
export interface Offer {
  fieldId: string;
  value: string;
  from: FieldName;
  relation: 'same' | 'related';
}

export const needsRiskSystem = ({ standard, id }: FieldName): boolean =>
  STANDARDS[standard].checks.riskSystemFields?.includes(id) ?? false;

/** A narrative is not copied, since the two ends of its link need not be in one language. */
const isNarrative = ({ standard, qualifiedBy }: Field): boolean =>
  qualifiedBy === 'language' && STANDARDS[standard].roles.language !== undefined;

export const COPIED = perStandard(({ id }) =>
  COUNTERPARTS[id].filter(
    ({ own, other, link: { copied }, outward }) =>
      copied !== 'never' && !(copied === 'forward' && outward) && !isNarrative(own) && !isNarrative(other),
  ),
);

const SECTION_FIELDS = perStandard(
  ({ fields, sharedFacts: { optionalSections = [] } }) =>
    new Map(optionalSections.map((section) => [section, fields.filter((field) => field.section === section)])),
);

function isWanted(field: Field, record: FundRecord | undefined): boolean {
  const values: Values = record?.values ?? {};
  if (field.id in values || (record && field.id in record.flagged)) return false;
  if (field.blankWhen && holds(field.blankWhen, values)) return false;
  const sectionSwitch = SWITCHES[field.standard].find(({ sections }) => sections.includes(field.section));
  if (sectionSwitch && sectionSwitch.id in values) return values[sectionSwitch.id] === 'Y';
  return SECTION_FIELDS[field.standard].get(field.section)?.some(({ id }) => id in values) ?? true;
}

function translated({ link: { values }, outward }: Counterpart, value: string): string | undefined {
  if (!values) return value;
  const [source, target] = outward ? [1, 0] : [0, 1];
  return Object.entries(values).find((pair) => pair[source] === value)?.[target];
}

const converterOf = oncePer((field: Field) => createConverter(field, { scale: 'fraction', guessed: [] }));

/** Whether the field takes the value just as it is. */
function isValid(field: Field, value: string): boolean {
  const converted = converterOf(field)(value);
  return converted.state === 'ok' && converted.value === value;
}

/** A value of a link's other end as its own end would have it, if it can have it. */
export function carried(pair: Counterpart, known: string): string | undefined {
  const value = translated(pair, known);
  return value !== undefined && isValid(pair.own, value) ? value : undefined;
}

/** What the other end of a link says, as its own end would have it. */
export function valueAcross({ records }: ShareClass, pair: Counterpart): string | undefined {
  const { own, other } = pair;
  const source = records[other.standard];
  const known = source?.values[other.id];
  if (known === undefined || !inLinkedUnit(own, records[own.standard]) || !inLinkedUnit(other, source))
    return undefined;
  return carried(pair, known);
}

/** For each empty field of the standard, the best value that the ISIN's other records know: exact before related. */
export function offersFor(shareClass: ShareClass, standard: StandardId): Offer[] {
  const record = shareClass.records[standard];
  const offers = new Map<string, Offer>();
  for (const pair of COPIED[standard]) {
    const { own, other, link } = pair;
    const value = offers.has(own.id) || !isWanted(own, record) ? undefined : valueAcross(shareClass, pair);
    if (value === undefined) continue;
    offers.set(own.id, { fieldId: own.id, value, from: nameOf(other), relation: link.relation });
  }
  return [...offers.values()];
}

/** A value that most of a firm's share classes have: its manufacturer, its LEI, its usual target market. */
export interface FirmDefault {
  field: FieldName;
  value: string;
}
