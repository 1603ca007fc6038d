import type { HeldRule, InvalidRule } from '@/lib/convert/types';
import type { DocumentKind } from '@/lib/read/source';
import type { Values } from '@/lib/standards/conditions';
import type { StandardId } from '@/lib/standards/types';

/** A cell that is kept but never exported. A held one has the `value` that confirming it would give. */
export type Flag =
  | { state: 'held'; rule: HeldRule; message: string; text: string; value: string }
  | { state: 'invalid'; rule: InvalidRule; message: string; text: string };

/** Cells by field id. A field is in `values` or in `flagged`, never in both. */
export interface Cells {
  values: Values;
  flagged: Record<string, Flag>;
}

/** What a PDF says about a field, whether or not it was used. */
export interface PrintedFact {
  document: DocumentKind;
  value: string;
  /** For numbers, half a unit of the last printed digit, in the field's unit. */
  rounding?: string;
}

/** One ISIN in one standard: the fold of its contributions. */
export interface FundRecord extends Cells {
  standard: StandardId;
  isin: string;
  printed: Record<string, PrintedFact>;
  /** The fields whose present value came from a PDF. */
  fromDocument: string[];
  /**
   * The fields that an edit has set, each with the contents that an upload may repeat without replacing the edit: first
   * what the source last said (blank is the empty string), then what it had said in imports since undone.
   */
  edited: Record<string, string[]>;
  /** An EPT whose UK fields were last delivered in a row for the UK alone. */
  ukApart?: true;
}

/** Everything that a firm holds for one ISIN. */
export interface ShareClass {
  isin: string;
  records: Partial<Record<StandardId, FundRecord>>;
  /** The date from which a user marked it closed. */
  closedFrom: string | null;
}

export const emptyRecord = (standard: StandardId, isin: string): FundRecord => ({
  standard,
  isin,
  values: {},
  flagged: {},
  printed: {},
  fromDocument: [],
  edited: {},
});

export const isClosed = ({ closedFrom }: ShareClass, today: string): boolean =>
  closedFrom !== null && closedFrom <= today;
