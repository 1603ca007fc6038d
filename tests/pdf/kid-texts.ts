import { danish } from './texts/danish';
import { dutch } from './texts/dutch';
import { english } from './texts/english';
import { finnish } from './texts/finnish';
import { french } from './texts/french';
import { german } from './texts/german';
import { italian } from './texts/italian';
import { norwegian } from './texts/norwegian';
import { portuguese } from './texts/portuguese';
import { spanish } from './texts/spanish';
import { swedish } from './texts/swedish';

export type KidTexts = typeof english;

/** A KID's sentences in each language, after Annexes I to VII of Regulation 2017/653. `#` stands for a figure. */
export const KID_TEXTS = {
  eng: english,
  deu: german,
  fra: french,
  ita: italian,
  spa: spanish,
  nld: dutch,
  swe: swedish,
  dan: danish,
  nor: norwegian,
  fin: finnish,
  por: portuguese,
} satisfies Record<string, KidTexts>;
