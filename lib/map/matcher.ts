import { isSameField } from '@/lib/standards/fields';
import { PLAIN_NAMES, STANDARDS } from '@/lib/standards/standards';
import { type Field, STANDARD_IDS, type StandardId } from '@/lib/standards/types';
import { type Candidate, CREDIBLE, type Evidence, keyOf, ranked } from './candidates';
import { MOST_REPETITION, type ReadColumn } from './context/read-columns';
import { fieldsFor } from './facts';
import { type HeaderMatch, matchHeader, namesNoField } from './header-evidence';
import { withLoneCandidates } from './lone-candidates';
import { twinsOf } from './patterns';
import { kindOf, type ValueFit, valueFit } from './value-evidence';
import { valuesAlone } from './values-alone';
import { countryColumns, inLanguage } from './variants';

/** What the values add to the header's confidence, and how the reason says it. */
const BY_FIT: Record<ValueFit, { gain: number; clause: string }> = {
  confirm: { gain: 0.02, clause: ', and the values bear it out' },
  fit: { gain: 0, clause: ', and the values fit' },
  empty: { gain: -0.08, clause: '; the column is empty' },
  mixed: { gain: -0.09, clause: ", though some values don't fit" },
  unread: { gain: -0.25, clause: ", though most values don't fit" },
  contradict: { gain: -0.65, clause: ', but the values are something else' },
};
/** A weak header and telling values together are worth more than either. */
const WEAK_BUT_CONFIRMED = 0.18;
/** The field is the nearest that the file's standard has, not the very fact. */
const STAND_IN_COST = 0.04;
const OTHER_STANDARD_COST = 0.03;
/** To take a column into another standard, the values should fit as well as the header. */
const MISFIT_ELSEWHERE_COST = 0.1;
/** Another standard's bare name for a shared fact (the EMT's "Name") says less than our own rules do. */
const BORROWED_NAME_COST = 0.16;
/** Another standard's field must fit this much better than one of the file's own. */
const OTHER_STANDARD_MARGIN = 0.2;
/** Noughts and ones are numbers before they are yes and no. */
const NUMBER_AS_FLAG_COST = 0.05;
const REPEATED_COST = 0.15;
/** Of two columns called "Name", the second names something else: the umbrella, the issuer, the index. */
const SECOND_NAME_COST = 0.3;
const NAME_KEYS = new Set(
  STANDARD_IDS.flatMap((standard) => STANDARDS[standard].roles.names.map((id) => keyOf({ standard, id }))),
);
const ONE_UNKNOWN_WORD = 0.34;
const MOST_CONFIDENCE = 0.99;

/** Fields that describe a template's delivery, and mean nothing in a file of another kind. */
function isAboutDelivery({ standard, id }: Field): boolean {
  const { referenceDates, switches, version, generatedAt, identifierType, language } = STANDARDS[standard].roles;
  return [...referenceDates, ...switches, version?.id, generatedAt, identifierType, language].includes(id);
}

const contextOf = ({ context }: ReadColumn): string => (context ? ` ${context}` : '');

const isOfficialName = ({ strength }: HeaderMatch): boolean => strength === 'label' || strength === 'key';

/** The field that a match gives in a file of this standard, and what it costs that this is not the very field. */
function targetOf(match: HeaderMatch, standard: StandardId): [Field, number] | undefined {
  const { fact } = match;
  const [exact] = fact.fields;
  if (!exact) return undefined;
  const borrowed =
    isOfficialName(match) && exact.standard !== standard && fact.fields.length > 1 ? BORROWED_NAME_COST : 0;
  const own = fact.fields.find((field) => field.standard === standard);
  if (!own) return fact.homeOnly || isAboutDelivery(exact) ? undefined : [exact, OTHER_STANDARD_COST + borrowed];
  const isExact = own === exact || own.type === 'isin' || twinsOf(exact).some((twin) => isSameField(twin, own));
  return [own, isExact ? borrowed : STAND_IN_COST];
}

function gainFromValues(match: HeaderMatch, field: Field, column: ReadColumn, fit: ValueFit): number {
  const { strength, fact } = match;
  if (strength === 'weak' && fit === 'confirm') return WEAK_BUT_CONFIRMED;
  if (strength === 'weak' && fit === 'unread' && field.type !== 'decimal') return BY_FIT.contradict.gain;
  if (fit === 'empty' && isOfficialName(match)) return 0;
  const isRepeated = fact.unique && column.repetition > MOST_REPETITION;
  const isNumberAsFlag = field.type === 'yes_no' && fit === 'fit' && kindOf(column.profile) === 'number';
  return BY_FIT[fit].gain - (isRepeated ? REPEATED_COST : 0) - (isNumberAsFlag ? NUMBER_AS_FLAG_COST : 0);
}

/** Whether only one unknown word stands against a match: the rest of the header is plain, or the values are telling. */
function standsWithoutUnknown({ strength, unknownCost }: HeaderMatch, field: Field, fit: ValueFit): boolean {
  if (unknownCost > ONE_UNKNOWN_WORD) return false;
  if (strength === 'sure') return fit === 'confirm' || fit === 'fit';
  return fit === 'confirm' && (field.type === 'code' || field.type === 'country');
}

function candidateFor(match: HeaderMatch, column: ReadColumn, standard: StandardId): Candidate | undefined {
  const [field, detour = 0] = targetOf(match, standard) ?? [];
  if (!field) return undefined;
  const isName = isOfficialName(match);
  const header = column.profile.column.header.trim();
  // The specification's plain names always map, so that bad values under one are reported as invalid.
  if (isName && header === field.key && PLAIN_NAMES.includes(header) && match.confidence > CREDIBLE) {
    return { field, confidence: MOST_CONFIDENCE, method: 'official_name', reason: "The header is the field's key." };
  }

  const fit = valueFit(column.profile, field, match.fact.shape);
  const doubt = column.isDuplicate && NAME_KEYS.has(keyOf(field)) ? SECOND_NAME_COST : 0;
  const stray = ['unread', 'mixed'].includes(fit) && field.standard !== standard ? MISFIT_ELSEWHERE_COST : 0;
  const confidence = match.confidence - detour - doubt - stray + gainFromValues(match, field, column, fit);
  const says = isName ? 'is an official name of' : match.strength === 'weak' ? 'may mean' : 'means';
  const doubts = match.doubts.length > 0 ? ` (${match.doubts.join('; ')})` : '';
  return {
    field,
    confidence: Math.min(MOST_CONFIDENCE, confidence),
    method: isName ? 'official_name' : 'vocabulary',
    reason: `The header ${says} ${field.label}${doubts}${BY_FIT[fit].clause}.${contextOf(column)}`,
    ...(standsWithoutUnknown(match, field, fit) && { atBest: confidence + match.unknownCost }),
  };
}

/** A column goes to another standard only when the file's own has no field for it. */
function ownStandardFirst(candidates: Candidate[], standard: StandardId): Candidate[] {
  const own = candidates.find(({ field }) => field.standard === standard);
  if (!own || own.confidence < CREDIBLE) return candidates;
  return candidates.filter(
    ({ field, confidence }) => field.standard === standard || confidence > own.confidence + OTHER_STANDARD_MARGIN,
  );
}

function byHeader(column: ReadColumn, standard: StandardId): Candidate[] {
  const { profile, readings, language } = column;
  const candidates = matchHeader(profile.column, readings).flatMap(
    (match) => candidateFor(match, column, standard) ?? [],
  );
  return language ? candidates.flatMap((candidate) => inLanguage(candidate, language)) : candidates;
}

function evidenceFrom(found: Candidate[], column: ReadColumn, standard: StandardId): Evidence {
  const candidates = ownStandardFirst(ranked(found), standard).filter(({ confidence }) => confidence > 0);
  const what = (candidates[0]?.confidence ?? 0) < CREDIBLE ? namesNoField(column.readings) : undefined;
  const isAssumed = column.assumes && fieldsFor(column.assumes).some((it) => isSameField(it, candidates[0]?.field));
  if (!what) return { candidates, ...(isAssumed && { assumption: column.context }) };
  // Against a header that names something else, a weak likeness to a field is at best an even bet.
  const doubted = candidates.map((candidate) => ({ ...candidate, confidence: candidate.confidence / 2 }));
  const reason = `The header names ${what}; no field holds that.${contextOf(column)}`;
  return { candidates: doubted, noField: { reason, method: 'none' } };
}

/** What the vocabulary and the values say of each column of a table that has no `official` evidence. */
export function matchColumns(
  columns: ReadColumn[],
  official: (Evidence | undefined)[],
  standard: StandardId,
): Evidence[] {
  const byCountry = countryColumns(columns.map(({ profile }, index) => (official[index] ? undefined : profile)));
  const byHeaders = withLoneCandidates(
    columns.map(
      (column, index) =>
        official[index]?.candidates ?? ranked([...byHeader(column, standard), ...(byCountry[index] ?? [])]),
    ),
  );
  const byValues = valuesAlone(columns, byHeaders, standard);
  return columns.map(
    (column, index) =>
      official[index] ?? evidenceFrom([...(byHeaders[index] ?? []), ...(byValues[index] ?? [])], column, standard),
  );
}
