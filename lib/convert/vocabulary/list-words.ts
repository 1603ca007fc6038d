/** Beside a keyword, these turn or weaken its meaning, so the cell is left for a person. */
export const RESERVATIONS = `no, not, non, ex, excl, excluding, without, except, partly, partially, partial, semi, formerly, or, nicht,
  kein, keine, ohne, teilweise, oder, pas, sans, hors, ou, senza, sin, niet, geen, zonder, ej, inte, ikke, icke, utan,
  uden, uten, eller, ei, <, >`;

/**
 * Letters that only their company explains: beside T (thesaurierend) an A is ausschüttend, but beside D it is
 * accumulating. A, D and I also name share classes, so they need a header that speaks of income.
 */
export const POLICY_LETTERS: { letters: Record<string, string>; header?: RegExp }[] = [
  { letters: { distributing: 'a', accumulating: 't, v, vt' } },
  { letters: { accumulating: 'a', distributing: 'd, i' }, header: /\b(?:acc|dist|inc|divid|provent)/ },
];

/** List values of which a product that is not the one is the other. */
export const OPPOSITES = [
  ['accumulating', 'distributing'],
  ['physical', 'synthetical'],
  ['yes', 'no'],
  ['Y', 'N'],
];
