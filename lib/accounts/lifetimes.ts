/** How long each thing lasts, in hours. The mails and the privacy policy quote these. */
const LIFETIME_HOURS = {
  session: 7 * 24,
  registration: 7 * 24,
  verify: 24,
  reset: 1,
  invitation: 7 * 24,
  download: 14 * 24,
  knownBrowser: 180 * 24,
} as const;

export type Expiring = keyof typeof LIFETIME_HOURS;

export const lifetimeSeconds = (thing: Expiring): number => LIFETIME_HOURS[thing] * 3600;

export const expiryOf = (thing: Expiring): Date => new Date(Date.now() + lifetimeSeconds(thing) * 1000);

export function lifetimeText(thing: Expiring): string {
  const hours: number = LIFETIME_HOURS[thing];
  if (hours === 1) return 'one hour';
  return hours > 24 ? `${hours / 24} days` : `${hours} hours`;
}
