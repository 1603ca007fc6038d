import type { ReadingChoice } from '@/lib/convert/types';
import type { FieldName, StandardId } from '@/lib/standards/types';

export const MAPPING_METHODS = [
  'official_code',
  'official_name',
  'vocabulary',
  'values',
  'document',
  'saved',
  'user',
  'llm_enhanced',
  'none',
] as const;
export type MappingMethod = (typeof MAPPING_METHODS)[number];

export const ENHANCEMENT_LEVELS = ['minimal', 'moderate', 'aggressive'] as const;
export type EnhancementLevel = (typeof ENHANCEMENT_LEVELS)[number];

/** Where one column goes. Plain data, stored with the import. */
export interface ColumnMapping {
  /** Null unless the mapping is applied. One under the threshold is the first suggestion instead. */
  target: FieldName | null;
  /** Further fields that the user wants filled from this column. */
  also: FieldName[];
  /** From 0 to 1: of the target, else of the best suggestion, else 0. */
  confidence: number;
  method: MappingMethod;
  /** The header is the target's official code, current or former. */
  official: boolean;
  reason: string;
  /** Up to three alternatives, best first. */
  suggestions: { target: FieldName; confidence: number }[];
  /** How to read the values, as far as memory, the crosswalk or the model says. The values can veto it. */
  hint?: ReadingChoice;
  /** What was assumed to apply it. Its values are saved with this as a warning, until a user confirms the field. */
  assumption?: string;
  /** For a column without a field, the letter of the one that has its likeliest. */
  lostTo?: string;
  /** The mapping that it would have, had a user not given one of its fields to another column. */
  displaced?: ColumnMapping;
}

/** What a user chose for one column. An absent `target` leaves the mapping alone; null means "no field". */
export interface ColumnChoice extends ReadingChoice {
  target?: FieldName | null;
  also?: FieldName[];
  confidence?: number;
  /** In a saved mapping, who sent the file on which the choice was made. */
  sender?: string;
}

/** A choice that a firm made earlier. */
export interface SavedMapping {
  /** The data type of the file on which it was made. */
  standard: StandardId;
  header: string;
  /** Which of the columns with this header in its table it was, from 0. */
  occurrence: number;
  /** The headers of that table, by which the same layout is known again. */
  layout: string[];
  choice: ColumnChoice;
  /** The choice was made on a file of another sender than the one that is being mapped. */
  ofOtherSender?: boolean;
}

export interface MapOptions {
  /** The data type that the user chose, or null to detect it. */
  standard: StandardId | null;
  threshold: number;
  level: EnhancementLevel;
  /** Newest first. */
  saved: SavedMapping[];
  /** An earlier run's mappings of the same columns. What a model said then holds until it says otherwise. */
  earlier?: ColumnMapping[][];
}

export interface FileMapping {
  standard: StandardId;
  /** By table, then by column, in the order of the profiles. */
  tables: ColumnMapping[][];
  /** Shown to the user when the model was wanted and failed. */
  modelNote?: string;
}
