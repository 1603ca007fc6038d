import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field, StandardId } from '@/lib/standards/types';
import { type Candidate, CREDIBLE, keyOf } from './candidates';
import { MOST_REPETITION, type ReadColumn } from './context/read-columns';
import { fieldFor } from './facts';
import { namesNoField } from './header-evidence';
import { mentions } from './header-reading';
import { twinsOf } from './patterns';
import { holdsIsins, holdsLetters, kindOf, shareShaped, valueFit } from './value-evidence';
import { ANY_NAME, BY_VALUES, FUND_NAME } from './vocabulary/by-values';
import { NOT_OF_CLASS, OTHER_SECURITY } from './vocabulary/qualifiers';

const ISIN_CONFIDENCE = 0.88;
const NAME_CONFIDENCE = 0.74;
const LEAST_SHARE_OF_NAMES = 0.5;
/** Values only make a suggestion when the header, or another column, says otherwise. */
const CONTRADICTED_COST = 0.3;
const LEAST_SHARE_BY_PLACE = 0.8;

const byValues = (field: Field, confidence: number, what: string): Candidate => ({
  field,
  confidence,
  method: 'values',
  reason: `The header doesn't say so, but the values are ${what}.`,
});

function inStandard(fact: string, standard: StandardId): Field {
  const field = fieldFor(fact);
  return twinsOf(field).find((twin) => twin.standard === standard) ?? field;
}

function looksLikeNames({ profile, readings, repetition }: ReadColumn): boolean {
  if (repetition > MOST_REPETITION || mentions(readings, NOT_OF_CLASS)) return false;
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
  const isClaimed = (fact: string): boolean => claimed.has(keyOf(inStandard(fact, standard)));
  const placed = namesByPlace(columns);
  let hasIsin = false;
  let hasName = names.some((id) => claimed.has(keyOf({ standard, id })));

  return columns.map((column, index) => {
    const { profile, readings } = column;
    if (profile.filled === 0 || readings.length === 0) return [];
    if (holdsIsins(profile)) {
      if (mentions(readings, OTHER_SECURITY)) return [];
      const confidence = ISIN_CONFIDENCE - (hasIsin ? CONTRADICTED_COST : 0);
      hasIsin = true;
      return [byValues(fieldOf(standard, isin), confidence, 'valid ISINs')];
    }
    // One value beside a label in a document is too little to go by.
    if (credible[index] || profile.column.fact || holdsLetters(profile)) return [];
    if (column === placed || looksLikeNames(column)) {
      const confidence = NAME_CONFIDENCE - (hasName ? CONTRADICTED_COST : 0);
      hasName = true;
      return [byValues(inStandard('name', standard), confidence, 'like the names of funds')];
    }

    const isUnderstood = readings.some((reading) => [...reading.values()].some(({ known }) => known));
    const isOfAnother = mentions(readings, NOT_OF_CLASS);
    return BY_VALUES.filter(({ fact }) => valueFit(profile, fieldFor(fact)) === 'confirm').map(
      ({ fact, confidence, what, unless = [], about = [] }) => {
        const isContradicted = isOfAnother || (isUnderstood && !mentions(readings, about)) || unless.some(isClaimed);
        return byValues(inStandard(fact, standard), confidence - (isContradicted ? CONTRADICTED_COST : 0), what);
      },
    );
  });
}
