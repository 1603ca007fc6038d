import type { Values } from './conditions';
import type { DataType } from './registry';
import type { Condition, Field } from './types';
import type { Watched } from './watched';

export interface Rule {
  severity: 'error' | 'warning' | 'info';
  title: string;
  suggestion: string;
}

const rule =
  (severity: Rule['severity']) =>
  (title: string, suggestion: string): Rule => ({ severity, title, suggestion });
export const error = rule('error');
export const warning = rule('warning');
export const info = rule('info');

/** A standard's own rule is named after its data type: `emt.cost_parts`, `static.domicile`. */
export type OwnRuleId<T = DataType> = T extends `${infer Prefix}_data` ? `${Prefix}.${string}` : never;

/** What a check needs besides the row's values. */
export interface RowContext {
  today: string;
  field(id: string): Field;
  /** The row's value as a message gives it: "1.2%". */
  shown(id: string): string;
  /** "Management Fee (1.2%)". */
  named(id: string): string;
}

/** A test across the fields of one row. */
export interface RowCheck {
  rule: OwnRuleId | 'date.order' | 'date.future' | 'date.passed' | 'flag.denied';
  /** The field on which a fault is reported. */
  id: string;
  /** Whether the row has what the test needs. Only then does it count towards consistency. */
  applies(values: Values): boolean;
  /** What is wrong, if anything. */
  fault(values: Values, context: RowContext): string | undefined;
}

/** At least one of these fields must be filled. A gap is reported on the first. */
export interface Requirement {
  rule: OwnRuleId | 'required.missing' | 'required.inferred';
  ids: [string, ...string[]];
  when: Condition;
  /** Completes "Maturity Date is empty, although ...". */
  although: string;
  /** What the message calls the fields, where their labels would be too long. */
  subject?: string;
}

/** What is checked in a standard's records, beyond what its field table says. */
export interface Checks {
  rules: Record<OwnRuleId, Rule>;
  rowChecks: RowCheck[];
  requirements?: Requirement[];
  /** The dates of figures that are reviewed at least once a year, besides the row's reference dates. */
  reviewDates: string[];
  /** The fields whose changes a distributor must act on. */
  watched?: Watched;
  /** What a row still reports with every switch at N, if that is of use to a recipient. */
  alwaysReported?: string;
  /** The rule that reports a country field for a country that does not exist. */
  unknownCountry?: OwnRuleId;
  /** Results of risk calculations, which no fund list holds and nobody should type from memory. */
  riskSystemFields?: string[];
}
