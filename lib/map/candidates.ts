import type { ReadingChoice } from '@/lib/convert/types';
import type { Field, FieldName } from '@/lib/standards/types';
import type { MappingMethod } from './types';

/** One field that a column might be. */
export interface Candidate {
  field: Field;
  confidence: number;
  method: MappingMethod;
  reason: string;
  official?: boolean;
  hint?: ReadingChoice;
  /** The confidence if a word that the vocabulary lacks says nothing. Set only where the values fit. */
  atBest?: number;
}

/** All that is known about one column before the table's fields are shared out. */
export interface Evidence {
  /** Best first. */
  candidates: Candidate[];
  /** Why the column should have no field, where something says so. */
  noField?: { reason: string; method: MappingMethod };
  /** An official code, a document's structure or the firm has decided: no model is asked. */
  settled?: boolean;
  /** What the file leaves open about the best candidate. */
  assumption?: string;
  /** Where the firm has decided, the place of its choice among those that fit the table, from 0. */
  savedRank?: number;
}

/** From here on a match counts when the data type or a neighbour's meaning is decided, whatever the threshold. */
export const CREDIBLE = 0.7;

export const keyOf = ({ standard, id }: FieldName): string => `${standard}:${id}`;

/** The best candidate for each field, best first. Of equals, the earlier stays ahead. */
export function ranked(candidates: Candidate[]): Candidate[] {
  const seen = new Set<string>();
  return candidates
    .toSorted((a, b) => b.confidence - a.confidence)
    .filter(({ field }) => !seen.has(keyOf(field)) && seen.add(keyOf(field)));
}
