import type { Terms } from '@/lib/standards/headers';
import { STANDARDS } from '@/lib/standards/standards';
import { DUTCH } from './terms/dutch';
import { ENGLISH_FUND } from './terms/english';
import { ENGLISH_FIGURES } from './terms/english-figures';
import { FINNISH } from './terms/finnish';
import { FRENCH } from './terms/french';
import { GERMAN } from './terms/german';
import { ITALIAN } from './terms/italian';
import { POLISH } from './terms/polish';
import { PORTUGUESE } from './terms/portuguese';
import { DANISH, NORWEGIAN, SWEDISH } from './terms/scandinavian';
import { SPANISH } from './terms/spanish';

/** English comes first: its words are the concepts, and official labels are read as English. */
export const LANGUAGES: Terms[] = [
  { ...ENGLISH_FUND, ...ENGLISH_FIGURES },
  GERMAN,
  FRENCH,
  ITALIAN,
  SPANISH,
  PORTUGUESE,
  DUTCH,
  SWEDISH,
  DANISH,
  NORWEGIAN,
  FINNISH,
  POLISH,
  ...Object.values(STANDARDS).flatMap(({ headers }) => headers.terms ?? []),
];

export const FIELD_RULES = Object.values(STANDARDS).flatMap(({ id, headers }) =>
  headers.rules.map((rule) => ({ ...rule, standard: id })),
);
