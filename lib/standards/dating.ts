import type { Condition } from './types';

/** Some of a standard's fields: whole sections, and single fields by id. */
export interface FieldSet {
  sections?: string[];
  fields?: string[];
}

/** Fields that one date speaks for, such as the EMT's ex-ante costs and 07160. The date is one of them. */
export interface DatedGroup extends FieldSet {
  title: string;
  date: string;
}

/** Fields that a share class has several sets of, one to a row: the costs of each period, or each listing. */
export interface RowScope extends FieldSet {
  kind: 'period' | 'listing';
  title: string;
  /** The fields that name it, best first: a period's end, or a listing's exchange. Without them it is unnamed. */
  namedBy: string[];
  /** The field that tells two of one name apart: a period's start, or a listing's currency. */
  distinguishedBy: string;
  /** Marks the listing that is exported. */
  primaryWhen?: Condition;
}

/** A row may be for one market alone. It then gives way in the other markets' fields. */
export interface Market extends FieldSet {
  id: string;
  rowsWhen: Condition;
  /** Its rows have nothing in other markets' fields, and it has every field that no other market names. */
  isMain?: true;
}

/** How a standard's values are dated and addressed. Languages and countries are part of a field's id. */
export interface Dating {
  /** Dates the fields that are in no group, and any group whose own date is missing. It also decides between equal dates. */
  general?: { title: string; date: string };
  groups: DatedGroup[];
  rowScope?: RowScope;
  markets?: Market[];
  /** The columns that say which country a row is about. They describe no share class. */
  rowCountry?: { alpha2: string; alpha3: string; name: string };
  /** Share classes with the same value in this field belong to one fund. */
  fundKey?: string;
  /** The share class's currency. */
  currency?: string;
  /** Codes and names that no other share class may take over. */
  ownFields?: string[];
}
