import type { ColumnProfile } from '@/lib/convert/types';
import { cellText } from '@/lib/read/source';
import type { Field, StandardId } from '@/lib/standards/types';
import { type Evidence, keyOf } from './candidates';
import { headerOf } from './header-drift';
import type { ColumnQuestion } from './model';
import { RULE_FACTS } from './patterns';
import { shareFitting, valueFit } from './value-evidence';

/** What the settings dialog and the privacy policy promise. */
const MOST_SAMPLES = 5;
const LONGEST_SAMPLE = 60;
const LONGEST_HEADER = 160;
const LONGEST_SHORTLIST = 30;
const RANKS = ['essential', 'core', undefined];

type Value = ColumnProfile['values'][number];

export const sampleText = ({ cell }: Value): string => cellText(cell).trim().slice(0, LONGEST_SAMPLE);

export const isOffList = (profile: ColumnProfile, value: Value, field: Field): boolean =>
  Boolean(field.codes) && shareFitting({ ...profile, values: [value], filled: value.count }, field) === 0;

/** The only values of a column that a model ever sees. Those that the likeliest field's list lacks come first. */
export function samplesOf(profile: ColumnProfile, { candidates: [best] }: Evidence): Value[] {
  const offList = best ? profile.values.filter((value) => isOffList(profile, value, best.field)) : [];
  return [...new Set([...offList, ...profile.values])].slice(0, MOST_SAMPLES);
}

/** The fields that lists commonly have, for a header that the vocabulary can't place. */
function commonFields(profile: ColumnProfile, standard: StandardId): Field[] {
  return RULE_FACTS.flatMap(({ fields, shape }) =>
    fields.filter(
      (field) => field.standard === standard && ['confirm', 'fit'].includes(valueFit(profile, field, shape)),
    ),
  ).sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank));
}

/** The fields that a model may choose from: the matcher's candidates, then common ones that the values fit. */
export function shortlistOf(
  profile: ColumnProfile,
  evidence: Evidence,
  standard: StandardId,
  taken: Set<string>,
): Field[] {
  const candidates = evidence.candidates.map(({ field }) => field);
  const fields = [...candidates, ...commonFields(profile, standard).filter((field) => !taken.has(keyOf(field)))];
  return [...new Map(fields.map((field) => [keyOf(field), field])).values()].slice(0, LONGEST_SHORTLIST);
}

export const questionFor = (
  id: number,
  profile: ColumnProfile,
  samples: Value[],
  shortlist: Field[],
): ColumnQuestion => ({
  id,
  header: headerOf(profile.column).slice(0, LONGEST_HEADER),
  samples: samples.map(sampleText),
  shortlist: shortlist.map(({ code, label }) => ({ id: code, label })),
});
