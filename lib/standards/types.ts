import type { Checks } from './checks';
import type { Dating } from './dating';
import type { DocumentFields } from './documents';
import type { ExportConventions, VersionDifference } from './exports';
import type { Headers } from './headers';
import type { KeyFactField } from './key-facts';
import type { RegisteredTraits, StandardId } from './registry';
import type { SharedFacts } from './shared-facts';
import type { ValueRules } from './values';

export { DATA_TYPE_OF, DATA_TYPES, type DataType, STANDARD_IDS, STANDARD_OF, type StandardId } from './registry';

export const FIELD_TYPES = [
  'text',
  'code',
  'yes_no',
  'integer',
  'decimal',
  'decimal_or_code',
  'code_or_date',
  'date',
  'datetime',
  'month_day',
  'year',
  'time',
  'timezone',
  'isin',
  'lei',
  'bic',
  'currency',
  'country',
  'country3',
  'language',
  'language3',
  'url',
  'email',
] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

/** `fraction`: 0.05 is 5%. `per_quotation`: an amount if EMT 00096 is U, else relative to the reference price. */
export const UNITS = ['fraction', 'years', 'amount', 'number', 'per_quotation'] as const;
export type Unit = (typeof UNITS)[number];

/** A test on one row. Every test on an empty cell is false, and zero is not empty. */
export type Condition =
  | true
  | { all: Condition[] }
  | { any: Condition[] }
  | { not: Condition }
  | { field: string; equals?: string; in?: string[]; present?: boolean; gt?: number; gte?: number };

/** Names a field in stored data. An id alone is not enough: EMT and EPT share most of their numbers. */
export interface FieldName {
  standard: StandardId;
  id: string;
}

export interface Code {
  value: string;
  label?: string;
}

export interface Field extends FieldName {
  /** The key in records: `07100`, `OFST452200`; with a qualifier `04040(eng)`, `OFST010300(de)`, `OFST6030DE`. */
  id: string;
  /** The id without its qualifier. */
  baseId: string;
  /** The official header. */
  code: string;
  /** The stable snake_case name in the API. */
  key: string;
  label: string;
  section: string;
  type: FieldType;
  unit?: Unit;
  /** Replaces `unit` (and lifts `min`) for structured securities. */
  structuredUnit?: Unit;
  /** The closed list. For `yes_no`, the standard's spelling of yes, then of no. */
  codes?: Code[];
  codeAliases?: Record<string, string>;
  /** Words may stand where a list value or a number is usual. */
  takesWords?: boolean;
  min?: number;
  max?: number;
  maxLength?: number;
  pattern?: string;
  /** Present when the cell may hold several values, joined by this. */
  separator?: string;
  /** Set where each of those values has its place, as one link for each language: what stands for a missing one. */
  gap?: string;
  /** Whether GBX and the like count as currencies. */
  minorUnits?: boolean;
  qualifiedBy?: 'country' | 'language';
  qualifier?: string;
  level?: 'company' | 'umbrella' | 'fund' | 'share_class' | 'listing';
  rank?: 'essential' | 'core';
  /** The id of a related openfunds field. */
  link?: string;
  /** The workbook's flag, for display. `requiredWhen` decides. */
  presence?: 'mandatory' | 'conditional' | 'optional' | 'indicative';
  requiredWhen?: Condition;
  /** `requiredWhen` is our inference and not stated in the workbook, so a gap only warns. */
  requiredInferred?: boolean;
  blankWhen?: Condition;
  /** Keys of the standard's `productGroups`; absent means all products. */
  appliesTo?: string[];
  formerCodes?: string[];
  formerLabel?: string;
}

export interface Section {
  id: string;
  title: string;
  activeWhen?: Condition;
}

/** An official header of another version, which has no column in ours. */
export interface OtherVersionField {
  code: string;
  label?: string;
  replacedBy?: string[];
}

/** The part that particular fields play, so that the stages need not know their ids. */
export interface Roles {
  isin: string;
  /** The fields that can name the share class, best first. */
  names: string[];
  /** The fields that date a row; the latest of them is its reference date. */
  referenceDates: string[];
  /** The Y/N fields that switch sections on. */
  switches: string[];
  /** The switches that are on when a user starts a record. */
  startSwitches?: string[];
  /** The two-letter country of the fund, which an ISIN can suggest. */
  domicile?: string;
  /** The version cell, its usual value and the others that are kept. */
  version?: { id: string; value: string; keep: string[] };
  generatedAt?: string;
  identifierType?: string;
  /** The field whose value qualifies the row's narratives and links. */
  language?: string;
  /** The field that says in which unit a structured security's costs are. */
  quotation?: string;
  /** The section whose values belong to one period, and are replaced together. */
  periodSection?: string;
}

export interface Standard extends RegisteredTraits {
  name: string;
  version: string;
  credit: string;
  sections: Section[];
  /** In official order, without qualifiers. */
  fields: Field[];
  otherVersions: OtherVersionField[];
  productGroups: Record<string, Condition>;
  roles: Roles;
  dating: Dating;
  values: ValueRules;
  checks: Checks;
  sharedFacts: SharedFacts;
  /** The keys of the fields that are listed first wherever a field is chosen. */
  plainNames?: string[];
  /** The ids that the standard leaves to each firm's own use. */
  privateId?: RegExp;
  /** Splits a country field's id into its stem and its country. The table has XX in place of the country. */
  countryId?: RegExp;
  keyFacts?: KeyFactField[];
  headers: Headers;
  documents?: DocumentFields;
  /** Its file in `samples/`, which "Load sample data" imports. */
  sampleFile?: string;
  exports?: ExportConventions;
  /** Set if it can go out in several versions. `version` is the usual one, and `fields` are those of all. */
  versions?: VersionDifference[];
}
