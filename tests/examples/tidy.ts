const MOST_ITEMS = 2;
const LONGEST_TEXT = 240;

/** What differs from run to run, or is a secret, and what stands in for it. */
const STAND_INS: [RegExp, string][] = [
  [/user-[\da-f-]{36}(?=@|%40)/g, 'user'],
  [/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, '3f2b8c1e-5a47-4d09-9b6e-7c1d2e8f4a50'],
  [/\d{4}-\d\d-\d\dT[\d:.]+Z/g, '2027-01-04T09:30:00.000Z'],
  [/^eyJ.+/g, 'eyJ…'],
  [/^hub_\w+$/g, 'hub_…'],
  [/^[\da-f]{64}$/g, '9c4e…'],
  [/\b[A-Z2-7]{32}\b/g, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'],
  [/^([A-Z2-7]{4}-){3}[A-Z2-7]{4}$/g, 'ABCD-EFGH-IJKL-MNOP'],
  [/(?<=;base64,).+/g, '…'],
];

/** A recorded value as the reference shows it. */
export function tidy(value: unknown): unknown {
  if (typeof value === 'string') {
    const text = STAND_INS.reduce((sofar, [pattern, standIn]) => sofar.replace(pattern, standIn), value);
    return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  }
  if (Array.isArray(value)) return value.slice(0, MOST_ITEMS).map(tidy);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, tidy(inner)]));
}
