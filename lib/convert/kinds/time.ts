import { hoursAndMinutes, offsetOf, parseClock, SECONDS_A_DAY } from '@/lib/read/parse/clock';
import { NOON_WORDS, ZONE_NAMES } from '@/lib/read/parse/vocabulary/calendar';
import { foldWords, indexPhrases, pairsOf, phrasesOf } from '@/lib/read/parse/words';
import { type Cell, cellText } from '@/lib/read/source';
import { lazily } from '../once';
import { invalid, tidied } from '../outcome';
import type { Converted } from '../types';

const NOON = new Set(phrasesOf(NOON_WORDS));
const ZONE_SHAPE = /^[A-Z][A-Za-z]+(?:\/[A-Z][\w+-]+){1,2}$/;

const zones = lazily(() => {
  const names = Intl.supportedValuesOf('timeZone');
  const byName = names.flatMap((name) =>
    [name, name.split('/').at(-1) ?? name].map((form) => [foldWords(form), name] as const),
  );
  return new Map([...indexPhrases(byName), ...pairsOf(ZONE_NAMES)]);
});

/** The runtime lists one name for each zone, but knows its other names too, such as Asia/Kolkata. */
function isZone(name: string): boolean {
  try {
    return ZONE_SHAPE.test(name) && Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}

const zoneNamed = (text: string): string | undefined =>
  zones().get(foldWords(text).replace(/ (?:local )?(?:time|zeit)$|^heure de /, '')) ?? zones().get(foldWords(text));

/** The IANA name for what stands behind a time. Its names for offsets have the opposite sign: +01:00 is Etc/GMT-1. */
function zoneIn(rest: string): string | undefined {
  const text = rest.replace(/^\((.*)\)$/, '$1');
  const hours = (offsetOf(text) ?? Number.NaN) / 60;
  if (/\d/.test(text)) return Number.isInteger(hours) ? `Etc/GMT${hours > 0 ? '-' : '+'}${Math.abs(hours)}` : undefined;
  return zoneNamed(text);
}

const clockIn = (text: string): ReturnType<typeof parseClock> =>
  parseClock(text.replace(/\s+/g, ' ').replace(/^(\d\d?)(\d\d)\b/, '$1:$2'));

export function convertTimeZone(cell: Cell): Converted {
  const text = cellText(cell);
  const zone = zoneNamed(text) ?? (isZone(text) ? text : undefined);
  return zone
    ? tidied(cell, zone, 'time zone name')
    : invalid(cell, 'invalid.list', 'is not a time zone, such as Europe/Paris.');
}

function secondsIn(cell: Cell): number | undefined {
  const text = cellText(cell);
  if (typeof cell !== 'string' && cell.kind === 'date') return parseClock(text.slice(-8))?.seconds;
  // A spreadsheet keeps a time as a part of the day. As a number, 12.3 could be 12:18 or 12:30.
  if (/^0[.,](?:\d|\d{3,})$/.test(text) || (typeof cell !== 'string' && /^0\./.test(text))) {
    return Math.round((Number(text.replace(',', '.')) * SECONDS_A_DAY) / 60) * 60;
  }
  if (typeof cell !== 'string' && text.includes('.')) return undefined;
  if (NOON.has(foldWords(text))) return SECONDS_A_DAY / 2;

  const clock = clockIn(text);
  return !clock?.rest || zoneIn(clock.rest) ? clock?.seconds : undefined;
}

/** The zone that a time names, or else its header's. */
export function zoneOfTime(cell: Cell, ofHeader?: string): string | undefined {
  return secondsIn(cell) === undefined ? undefined : (zoneIn(clockIn(cellText(cell))?.rest ?? '') ?? ofHeader);
}

/** The zone in "Cut-off (Luxembourg time)" or "Cut-off CET". */
export const zoneInHeader = (header: string): string | undefined =>
  zoneIn(/\(.+\)$|\b[A-Z]{3,4}$/.exec(header)?.[0] ?? '');

/** A time of day as written. Its zone has a field of its own. */
export function convertTime(cell: Cell): Converted {
  const seconds = secondsIn(cell);
  if (seconds === undefined) return invalid(cell, 'invalid.type', 'is not a time of day, such as 14:30.');
  return tidied(cell, hoursAndMinutes(seconds), 'time format');
}
