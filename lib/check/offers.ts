import { createConverter } from '@/lib/convert/converter';
import { oncePer } from '@/lib/convert/once';
import type { FundRecord, ShareClass } from '@/lib/record/types';
import { holds, type Values } from '@/lib/standards/conditions';
import { isSameField, nameOf } from '@/lib/standards/fields';
import { SWITCHES } from '@/lib/standards/sections';
import { perStandard } from '@/lib/standards/standards';
import type { Field, FieldName, StandardId } from '@/lib/standards/types';
import { SCENARIO_IDS } from './cross-field/ept';
import { among, COUNTERPARTS, type Counterpart, inLinkedUnit, isLooselyLinked } from './links';

/** A value for an empty field, which another standard's record of the same ISIN knows. */
export interface Offer {
  fieldId: string;
  value: string;
  from: FieldName;
  relation: 'same' | 'related';
}

/** Results of the PRIIPs calculations, which no fund list holds and nobody should type from memory. */
export const RISK_SYSTEM_FIELDS: FieldName[] = [
  ...['01020', '01040', '01050', '01070', '01100', '01110'], // VEVs, MRM and CRM
  ...SCENARIO_IDS,
  ...['02130', '02140', '02150', '02160', '02170', '02180'], // Moments of the observed returns
  ...['06020', '06030'], // Volatility and duration
].map((id) => ({ standard: 'ept', id }));

export const needsRiskSystem = (field: FieldName): boolean =>
  RISK_SYSTEM_FIELDS.some((other) => isSameField(other, field));

const isNeverFilled = among(
  'openfunds OFST010020', // A share class's name is not its fund's,
  'openfunds OFST010410', // nor is its currency.
  'openfunds OFST451390', // Not every sliding exit cost is a deferred sales charge.
);

/** One value in these sections would commit the record to the rest of them, so they must be in use already. */
const OPTIONAL_SECTIONS = ['costs_ex_post', 'narratives', 'uk', 'uk_transaction_costs'];

/** Not copied, since the two ends need not be in one language. */
const isNarrative = ({ standard, qualifiedBy }: Field): boolean => standard === 'ept' && qualifiedBy === 'language';

const COPIED = perStandard(({ id }) =>
  COUNTERPARTS[id].filter(
    ({ own, other }) =>
      !isNeverFilled(own) && ![own, other].some((field) => isLooselyLinked(field) || isNarrative(field)),
  ),
);

const SECTION_FIELDS = perStandard(
  ({ fields }) =>
    new Map(OPTIONAL_SECTIONS.map((section) => [section, fields.filter((field) => field.section === section)])),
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

/** For each empty field of the standard, the best value that the ISIN's other records know: exact before related. */
export function offersFor({ records }: ShareClass, standard: StandardId): Offer[] {
  const record = records[standard];
  const offers = new Map<string, Offer>();
  for (const pair of COPIED[standard]) {
    const { own, other, link } = pair;
    const source = records[other.standard];
    const known = source?.values[other.id];
    if (known === undefined || offers.has(own.id) || !isWanted(own, record)) continue;
    if (!inLinkedUnit(own, record) || !inLinkedUnit(other, source)) continue;
    const value = translated(pair, known);
    if (value === undefined || !isValid(own, value)) continue;
    offers.set(own.id, { fieldId: own.id, value, from: nameOf(other), relation: link.relation });
  }
  return [...offers.values()];
}

/** A value that most of a firm's share classes have: its manufacturer, its LEI, its usual target market. */
export interface FirmDefault {
  field: FieldName;
  value: string;
}
