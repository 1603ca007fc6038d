import type { FieldName, StandardId } from './types';

/** Two fields of different standards that hold the same fact, or a related one. */
export interface Link {
  from: FieldName;
  to: FieldName;
  /** `same` may be copied as it is. `related` differs in method or date, so a user must accept the copy. */
  relation: 'same' | 'related';
  /** Translates values of `from` to values of `to`; without it they are written alike. */
  values?: Record<string, string>;
  /** Where `from` may hold a code for a range of numbers: whether the number in `to` lies in that range. */
  bands?: Record<string, (value: number) => boolean>;
  /** The rate swings from year to year, so a wider gap is tolerated. */
  volatile?: true;
  /** The two values may rightly differ. */
  compared?: false;
  /** Values are offered in both directions, unless this allows only `from` to `to`, or neither. */
  copied?: 'forward' | 'never';
}

type LinkRow = [from: string, to: string, relation: Link['relation'], more?: Omit<Link, 'from' | 'to' | 'relation'>];

export const linksBetween = (from: StandardId, to: StandardId, rows: LinkRow[]): Link[] =>
  rows.map(([fromId, toId, relation, more]) => ({
    from: { standard: from, id: fromId },
    to: { standard: to, id: toId },
    relation,
    ...more,
  }));

/** Two fields of different standards that share no value, but can contradict each other. */
export interface Comparison {
  fields: [FieldName, FieldName];
  /** What each field becomes if a user takes the other's side. */
  ifWrong?: [string, string];
  applies(one: string, other: string): boolean;
  fault(one: string, other: string): string | undefined;
}

/** Rates whose totals should agree in two standards. The sides list them in one order, the main one first. */
export interface Sum {
  title: string;
  sides: [FieldName[], FieldName[]];
}

/** An OFEM or OFEP id, which is openfunds' name for a column of the EMT or EPT. */
export interface TemplateId {
  code: string;
  label: string;
  target?: FieldName;
  values?: Record<string, string>;
  /** Where two ids share one column, the product group that this one serves. */
  appliesTo?: string;
}

/**
 * What a standard has in common with those listed before it in the registry.
 * Which fields mean the same is a model-made judgement, endorsed by neither openfunds nor FinDatEx.
 */
export interface SharedFacts {
  links?: Link[];
  comparisons?: Comparison[];
  sums?: Sum[];
  templateIds?: TemplateId[];
  /** The manufacturer's name. It is the only text that is compared: other names get abbreviated, narratives retold. */
  manufacturer?: string;
  /** One value in such a section makes the rest of it required, so nothing is offered until the section is in use. */
  optionalSections?: string[];
}
