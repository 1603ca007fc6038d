import crosswalk from './crosswalk.json';
import type { FieldName } from './types';

/** Two fields of different standards that hold the same fact, or a related one. */
export interface Link {
  from: FieldName;
  to: FieldName;
  /** `same` may be copied as it is. `related` differs in method or date, so it needs a person's yes. */
  relation: 'same' | 'related';
  /** Translates values of `from` to values of `to`; without it they are written alike. */
  values?: Record<string, string>;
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

export const LINKS = crosswalk.links as Link[];
export const TEMPLATE_IDS = crosswalk.templateIds as TemplateId[];
