/** A time of day. `offset` is in minutes east of UTC, where the text gives a zone that fixes it. */
export interface Clock {
  seconds: number;
  offset?: number;
}

export const SECONDS_A_DAY = 86_400;

const CLOCK =
  /^(?:kl\.? ?|klo )?(\d{1,2})(?:(?:[:.]| ?[hu] ?)(\d\d)(?:[:.](\d\d)(?:[.,]\d+)?)?)? ?(?:([ap])\.?m\b\.?|(?:h|hrs|uhr|uur|heures|noon)\b)? ?(.*)$/i;
const NUMERIC_OFFSET = /^(?:utc|gmt)? ?([+-])(\d\d?):?(\d\d)?$/i;
const ZONE_HOURS = new Map(
  Object.entries({ Z: 0, UTC: 0, GMT: 0, BST: 1, CET: 1, MEZ: 1, CEST: 2, MESZ: 2, EET: 2, EEST: 3 }),
);

export function offsetOf(zone: string): number | undefined {
  const [, sign, hours, minutes = '0'] = NUMERIC_OFFSET.exec(zone) ?? [];
  if (hours) return Number(hours) > 14 ? undefined : (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  const named = ZONE_HOURS.get(zone.toUpperCase());
  return named === undefined ? undefined : named * 60;
}

/** Reads "14:30", "14h30", "2.30 pm" or "14 Uhr". `rest` is the text after it, usually a zone. */
export function parseClock(text: string): { seconds: number; rest: string } | undefined {
  const [, hourText, minute = '0', second = '0', half, rest = ''] = CLOCK.exec(text) ?? [];
  if (!hourText || /^[\d:.,]/.test(rest) || Number(minute) > 59 || Number(second) > 59) return undefined;
  const isAfternoon = half?.toLowerCase() === 'p';
  const written = Number(hourText);
  if (half && !isAfternoon && written > 12) return undefined;

  const hour = half && written <= 12 ? (written % 12) + (isAfternoon ? 12 : 0) : written;
  const seconds = hour * 3600 + Number(minute) * 60 + Number(second);
  return seconds > SECONDS_A_DAY ? undefined : { seconds, rest };
}

const twoDigits = (number: number): string => String(number).padStart(2, '0');

export const hoursAndMinutes = (seconds: number): string =>
  `${twoDigits(Math.floor(seconds / 3600))}:${twoDigits(Math.floor(seconds / 60) % 60)}`;
