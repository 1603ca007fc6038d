// The standards' names and traits. Pages import this file, so it must not reach the field tables in `standards.ts`.
import { traits as eet } from './eet/traits';
import { traits as emt } from './emt/traits';
import { traits as ept } from './ept/traits';
import { traits as openfunds } from './openfunds/traits';
import type { Traits } from './traits';

/** Every standard, in the order in which they are listed. */
const REGISTERED = [openfunds, emt, ept, eet] as const;

type Registered = (typeof REGISTERED)[number];
export type StandardId = Registered['id'];
/** What the API calls a standard's data. */
export type DataType = Registered['dataType'];
export type RegisteredTraits = Traits & Pick<Registered, 'id' | 'dataType' | 'readyFlag'>;

export const ALL_TRAITS: readonly RegisteredTraits[] = REGISTERED;
export const STANDARD_IDS: StandardId[] = ALL_TRAITS.map(({ id }) => id);
export const DATA_TYPES: DataType[] = ALL_TRAITS.map(({ dataType }) => dataType);

/** An object with one entry for each standard, under its id, its data type or its ready flag. */
export function keyedBy<Key extends 'id' | 'dataType' | 'readyFlag', T>(
  key: Key,
  make: (traits: RegisteredTraits) => T,
): Record<Registered[Key], T> {
  return Object.fromEntries(ALL_TRAITS.map((traits) => [traits[key], make(traits)])) as Record<Registered[Key], T>;
}

/** A standard's traits, by its id or by its data type. */
export const TRAITS = { ...keyedBy('id', (traits) => traits), ...keyedBy('dataType', (traits) => traits) };
export const DATA_TYPE_OF = keyedBy('id', ({ dataType }) => dataType);
export const STANDARD_OF = keyedBy('dataType', ({ id }) => id);

/** What closing a share class does to its exports. */
export const CLOSURE_EFFECTS = `From that date ${ALL_TRAITS.flatMap(({ whenClosed }) => whenClosed ?? []).join(', and ')}.`;

/** The standard that describes the share class itself. A file that fits no template is read as this one. */
export const BASE_STANDARD: RegisteredTraits = REGISTERED[0];
