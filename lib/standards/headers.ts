/**
 * One language's words. The key is the meaning, in one or more concepts (the plain English words that the field rules
 * use); the value lists the words and phrases that have it. Case, accents, spacing, plurals and compounds need no entry,
 * nor does the concept's own word, so a list may be empty. Words such as "of" and "the" go under `filler`.
 */
export type Terms = Record<string, string>;

/**
 * Home-made headers that mean one field. A pattern lists the concepts that a header must have, in any order; `a|b` is
 * either. Patterns are separated by commas.
 */
export interface FieldRule {
  to: string;
  /** The fact of the trade that is meant. In a file of another standard, the column goes to its field for that fact. */
  fact?: string;
  /** Patterns that can hardly mean anything else. */
  sure?: string;
  /** Patterns that usually mean this. */
  likely?: string;
  /** Patterns that are only offered, unless telling values bear them out. */
  weak?: string;
  /** Further concepts that the header may have at no cost. */
  allow?: string;
  /** The field that holds the date of this one. */
  dated?: string;
  /** What the values look like, where the field's type doesn't say. */
  shape?: RegExp;
  /** The value differs from one share class to the next. */
  unique?: boolean;
  /** The wording means this only in a file whose own standard has the field. */
  homeOnly?: boolean;
}

/** How a standard's fields are recognised in a file's headers. */
export interface Headers {
  /** Completes "This file has ... headers". */
  title: string;
  rules: FieldRule[];
  /** Words that this standard's rules need beyond the common vocabulary, one entry for each language. */
  terms?: Terms[];
  /** The field that holds each fact of the trade. A fact that one of `rules` names needs no entry. */
  facts: Record<string, string>;
  /** Set where the official headers are ids. Otherwise each is a number of five digits and a name. */
  ids?: {
    /** Captures the family, the number and a language tag. */
    pattern: RegExp;
    /** Ids of fields that no home-made header means. */
    technical: RegExp;
    /** Ids that mark a column instead of naming a field. */
    markers: Record<string, string>;
  };
  /** The family of the ids that the base standard gives to this template's columns. */
  idPrefix?: string;
  /** Earlier codes whose field has since changed its meaning, each with the explanation. They are only offered. */
  changedMeanings?: Record<string, string>;
  /** A number that only the first version has. Beside it, bare numbers mean what they meant then. */
  firstVersionOnly?: string;
  /** Fields kept for each country, by the concepts beside the country's name. `bare` takes the name alone. */
  countryFields?: { to: string; concepts: string[]; bare?: boolean }[];
  /** Facts that most fund lists carry, each as the fields in which a list may give it. */
  commonFields?: string[][];
}

// Wording that the rules of several standards share.
export const YEARLY = 'annual year';
export const EX_ANTE = `exante estimated ${YEARLY}`;
export const EXIT = 'exit|redemption fee';
export const RISK_SCALE = 'risk indicator class category rating number tolerance low high one 7 targetmarket';

/** Adds a concept to each of a list's patterns. */
export const each = (patterns: string, concept: string): string => patterns.replace(/,|$/g, ` ${concept}$&`);
