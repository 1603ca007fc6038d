import { danish } from './danish';
import { dutch } from './dutch';
import { english } from './english';
import { finnish } from './finnish';
import { french } from './french';
import { german } from './german';
import { italian } from './italian';
import { norwegian } from './norwegian';
import { portuguese } from './portuguese';
import { spanish } from './spanish';
import { swedish } from './swedish';
import type { Wording } from './types';

export const WORDINGS: Wording[] = [
  english,
  german,
  french,
  italian,
  spanish,
  dutch,
  swedish,
  danish,
  norwegian,
  finnish,
  portuguese,
];

/** One kind of wording in all languages together. */
export const inEveryLanguage = (pick: (wording: Wording) => string[]): string[] => WORDINGS.flatMap(pick);

/** Says that an ISIN is that of another fund or security than the document's. */
export const OTHER_FUND = [
  'master|maître|nourricier d[ue] (?! droit)',
  '\\bother|weitere|autres',
  'underlying|basiswert|sous-jacent|benchmark|indice de référence',
];
