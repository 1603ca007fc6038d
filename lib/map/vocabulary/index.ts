import { COSTS } from './fields/costs';
import { DEALING } from './fields/dealing';
import { FEATURES } from './fields/features';
import { IDENTITY } from './fields/identity';
import { PROVIDERS } from './fields/providers';
import { RISK } from './fields/risk';
import { TARGET_MARKET } from './fields/target-market';
import { DUTCH } from './terms/dutch';
import { ENGLISH_FUND } from './terms/english';
import { ENGLISH_FIGURES } from './terms/english-figures';
import { FINNISH } from './terms/finnish';
import { FRENCH } from './terms/french';
import { GERMAN } from './terms/german';
import { ITALIAN } from './terms/italian';
import { PORTUGUESE } from './terms/portuguese';
import { DANISH, NORWEGIAN, SWEDISH } from './terms/scandinavian';
import { SPANISH } from './terms/spanish';
import type { FieldRule, Terms } from './types';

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
];

export const FIELD_RULES: FieldRule[] = [IDENTITY, PROVIDERS, FEATURES, DEALING, COSTS, TARGET_MARKET, RISK].flat();
