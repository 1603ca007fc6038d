export const YES = `yes, y, true, 1, ja, j, wahr, oui, vrai, sì, sí, vero, verdadero, waar, sant, sand, sann, kyllä,
  tosi, já, tak, prawda, sim`;

export const NO = `no, n, false, 0, nein, falsch, non, faux, falso, nee, neen, onwaar, nej, nei, falskt, falsk, usann, ei,
  epätosi, nie, fałsz, não`;

/** Lone letters of in-house sheets: a cross, true, oui, sì; false. In an official template they are mistakes. */
export const YES_LETTERS = 'x, t, o, s';
export const NO_LETTERS = 'f';

/** Ticks and crosses, which have no letters to compare. */
export const YES_SIGNS = '✓✔☑✅√';
export const NO_SIGNS = '✗✘☐❌';

/** What also answers a plain yes-or-no field. */
export const AFFIRMING = `eligible, available, applicable, allowed, permitted, possible, zulässig, möglich, vorhanden, ammissibile,
  idoneo, elegible, toegestaan`;
export const DENYING = `not eligible, ineligible, non-eligible, not allowed, not permitted, not possible, nicht zulässig,
  nicht möglich, nicht vorhanden, inéligible, non ammissibile, non idoneo, no elegible, niet toegestaan`;
