import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field, StandardId } from '@/lib/standards/types';
import { type Candidate, CREDIBLE, keyOf } from './candidates';
import { namesNoField } from './header-evidence';
import { mentions } from './header-reading';
import { MOST_REPETITION, type ReadColumn } from './neighbours';
import { twinsOf } from './patterns';
import { holdsIsins, holdsLetters, kindOf, shareShaped, verdictOn } from './value-evidence';
import { ANY_NAME, BY_VALUES, FUND_NAME } from './vocabulary/by-values';
import { OTHER_SECURITY } from './vocabulary/qualifiers';

const ISIN_CONFIDENCE = 0.88;
const NAME_CONFIDENCE = 0.74;
const LEAST_SHARE_OF_NAMES = 0.5;
/** Values only make a suggestion when the header, or another column, says otherwise. */
const GAINSAID = 0.3;
const LEAST_SHARE_BY_PLACE = 0.8;
const SHARE_CLASS_NAME = 'OFST020060';

const byValues = (field: Field, confidence: number, what: string): Candidate => ({
  field,
  confidence,
  method: 'values',
  reason: `The header doesn't say so, but the values are ${what}.`,
});

function inStandard(id: string, standard: StandardId): Field {
  const field = fieldOf('openfunds', id);
  return twinsOf(field).find((twin) => twin.standard === standard) ?? field;
}

function looksLikeNames({ profile, readings, repetition }: ReadColumn): boolean {
  if (repetition > MOST_REPETITION || mentions(readings, OTHER_SECURITY)) return false;
  return shareShaped(profile, FUND_NAME) >= LEAST_SHARE_OF_NAMES && !namesNoField(readings);
}

/** In a table without headers, the names stand beside the ISINs, even if they have none of the usual words. */
function namesByPlace(columns: ReadColumn[]): ReadColumn | undefined {
  if (columns.some((column) => column.profile.column.header !== '' || looksLikeNames(column))) return undefined;
  const at = columns.findIndex(({ profile }) => holdsIsins(profile));
  return (at < 0 ? [] : [columns[at - 1], columns[at + 1]]).find(
    (column) =>
      column &&
      column.repetition <= MOST_REPETITION &&
      kindOf(column.profile) === 'words' &&
      shareShaped(column.profile, ANY_NAME) >= LEAST_SHARE_BY_PLACE,
  );
}

/**
 * The fields that each column's values point to, whatever its header. `byHeader` is what the headers gave.
 * Of several columns of ISINs or names, the first is the row's own.
 */
export function valuesAlone(columns: ReadColumn[], byHeader: Candidate[][], standard: StandardId): Candidate[][] {
  const { isin, names } = STANDARDS[standard].roles;
  const credible = byHeader.map(([best]) => (best && best.confidence >= CREDIBLE ? best.field : undefined));
  const claimed = new Set(credible.flatMap((field) => (field ? keyOf(field) : [])));
  const isClaimed = (id: string): boolean => claimed.has(keyOf(inStandard(id, standard)));
  const placed = namesByPlace(columns);
  let hasIsin = false;
  let hasName = names.some((id) => claimed.has(keyOf({ standard, id })));

  return columns.map((column, index) => {
    const { profile, readings } = column;
    if (profile.filled === 0 || readings.length === 0) return [];
    if (holdsIsins(profile)) {
      if (mentions(readings, OTHER_SECURITY)) return [];
      const confidence = ISIN_CONFIDENCE - (hasIsin ? GAINSAID : 0);
      hasIsin = true;
      return [byValues(fieldOf(standard, isin), confidence, 'valid ISINs')];
    }
    // One value beside a label in a document is too little to go by.
    if (credible[index] || profile.column.fact || holdsLetters(profile)) return [];
    if (column === placed || looksLikeNames(column)) {
      const confidence = NAME_CONFIDENCE - (hasName ? GAINSAID : 0);
      hasName = true;
      return [byValues(inStandard(SHARE_CLASS_NAME, standard), confidence, 'like the names of funds')];
    }

    const isUnderstood = readings.some((reading) => [...reading.values()].some(({ known }) => known));
    const isOfAnother = mentions(readings, OTHER_SECURITY);
    return BY_VALUES.filter(({ id }) => verdictOn(profile, fieldOf('openfunds', id)) === 'confirm').map(
      ({ id, confidence, what, unless = [], about = [] }) => {
        const isGainsaid = isOfAnother || (isUnderstood && !mentions(readings, about)) || unless.some(isClaimed);
        return byValues(inStandard(id, standard), confidence - (isGainsaid ? GAINSAID : 0), what);
      },
    );
  });
}
