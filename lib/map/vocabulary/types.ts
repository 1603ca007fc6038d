/**
 * One language's words. The key is the meaning, in one or more concepts (the plain English words that the field rules
 * use); the value lists the words and phrases that have it. Case, accents, spacing, plurals and compounds need no entry,
 * nor does the concept's own word, so a list may be empty.
 */
export type Terms = Record<string, string>;

/** The meaning of words that say nothing about the field, such as "of" and "the". */
export const FILLER = 'filler';

/**
 * Headers that mean one fact. A pattern lists the concepts that a header must have, in any order; `a|b` is either.
 * Patterns are separated by commas.
 */
export interface FieldRule {
  /** The fact's field in each standard that has one. A file takes its own standard's, else the first. */
  to: { openfunds?: string; emt?: string; ept?: string };
  /** Patterns that can hardly mean anything else. */
  sure?: string;
  /** Patterns that usually mean this. */
  likely?: string;
  /** Patterns that are only offered, unless telling values bear them out. */
  weak?: string;
  /** Further concepts that the header may have at no cost. */
  allow?: string;
  /** The field that holds the date of this fact, in each standard that has one. */
  dated?: FieldRule['to'];
  /** What the values look like, where the field's type doesn't say. */
  shape?: RegExp;
  /** The value differs from one share class to the next. */
  unique?: boolean;
  /** The wording means this only in a file of the field's own standard. */
  homeOnly?: boolean;
}

/** Headers of things that the standards have no field for. */
export interface NoFieldRule {
  /** Completes "The header names ...". */
  what: string;
  patterns: string;
}
