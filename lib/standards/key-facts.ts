/** What people first want to know about a share class, whichever standard has it. */
export const KEY_FACTS = {
  manager: 'Manager',
  currency: 'Currency',
  risk_class: 'Risk class',
  ongoing_costs: 'Ongoing costs',
  data_date: 'Data as of',
} as const;
export type KeyFact = keyof typeof KEY_FACTS;

export const isKeyFact = (name: string): name is KeyFact => Object.hasOwn(KEY_FACTS, name);

/** A field that gives a key fact. Of several, the first with a value counts, in the order of the standards. */
export interface KeyFactField {
  fact: KeyFact;
  id: string;
  /** It says something slightly different, so it comes after all others, and is shown with this word: "SRRI". */
  standIn?: string;
}
