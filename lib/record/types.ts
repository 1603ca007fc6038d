import type { HeldRule, InvalidRule } from '@/lib/convert/types';
import type { AfterEntryCost, DocumentKind } from '@/lib/read/source';
import type { Values } from '@/lib/standards/conditions';
import type { FieldName, StandardId } from '@/lib/standards/types';
import type { Contribution, Source } from './contribution';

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
  /** The date that the PDF gave its group. */
  date?: string;
  /** For numbers, half a unit of the last printed digit, in the field's unit. */
  rounding?: string;
  afterEntryCost?: AfterEntryCost;
}

/** Who said a value, and for which date. */
export interface Stamp extends Pick<Source, 'position' | 'day'> {
  /** The id of its source. */
  source: string;
  /** The date that a file last stated for it, and that file's general date. */
  date?: string;
  general?: string;
  /** The value itself has no date. `date` is then that of the value which it replaced. */
  undated?: true;
  /** Its group must not go out under a date before this one. */
  redated?: string;
  /** The market that its row was for, if for one alone. */
  market?: string;
  /** The switch with which its row turned its section off. */
  unreported?: string;
  /** It is pending, and in use early because the record had nothing in its group. */
  provisional?: true;
}

/** A value that contradicts the one in use. Until it is settled, the two are a conflict. */
export interface Rival {
  id: string;
  content: string;
  flag?: Flag;
  stamp: Stamp;
  /** A user chose against it, so its source may repeat it without effect. */
  settled?: true;
}

/** Where a value was copied from, and what stood there then. */
export interface CopyOrigin extends FieldName {
  value: string;
}

/** Cells with what the fold needs to go on: a record's own, or those of one of its periods or listings. */
export interface Part extends Cells {
  /** The fields whose present value came from a PDF. */
  fromDocument: string[];
  /**
   * The fields that an edit has set, each with the contents that an upload may repeat without replacing the edit: first
   * what the source last said (blank is the empty string), then what it had said in imports since undone.
   */
  edited: Record<string, string[]>;
  /** Each with the ids of its cells, joined by spaces. A cell that a file left blank has one too. */
  stamps?: [Stamp, string][];
  rivals?: Rival[];
  copies?: Record<string, CopyOrigin>;
  /** The empty cells that had a value, or whose source says that the field does not apply. */
  blanks?: Record<string, 'cleared' | 'not_applicable'>;
}

/** What one row, or one edit, says about one dated group. */
export interface Statement {
  row: Contribution;
  ids: string[];
  stamp: Stamp;
  source: Source;
}

/** A statement that waits for its date. */
export interface Pending extends Statement {
  from: string;
}

/** One ISIN in one standard: the fold of its contributions. Its own cells are what an export gives by default. */
export interface FundRecord extends Part {
  standard: StandardId;
  isin: string;
  printed: Record<string, PrintedFact>;
  /** The keys of the disagreements with a document or another standard that a user has left standing. */
  accepted?: string[];
  /** Its periods or listings, in the order in which they came. */
  scoped?: Record<string, Part>;
  /** The key of the one in `scoped` that the record's own cells repeat. */
  scope?: string;
  /** Earliest first. */
  pending?: Pending[];
  /** Where a group goes out under a later date than a file stated, the stated one, by the date's id. */
  stated?: Values;
}

/** Everything that a firm holds for one ISIN. */
export interface ShareClass {
  isin: string;
  records: Partial<Record<StandardId, FundRecord>>;
  /** The date from which a user marked it closed. */
  closedFrom: string | null;
}

/** Without a prototype V8 keeps it as a hash table, in which the look-up of an absent id is several times quicker. */
export const byId = <T>(entries?: Record<string, T>): Record<string, T> => Object.assign(Object.create(null), entries);

export const emptyPart = (): Part => ({ values: byId(), flagged: byId(), fromDocument: [], edited: byId() });

export const emptyRecord = (standard: StandardId, isin: string): FundRecord => ({
  standard,
  isin,
  printed: {},
  ...emptyPart(),
});

export const isClosed = ({ closedFrom }: ShareClass, today: string): boolean =>
  closedFrom !== null && closedFrom <= today;
