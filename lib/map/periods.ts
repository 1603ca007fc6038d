import { createConverter } from '@/lib/convert/converter';
import { readingAlone } from '@/lib/convert/reading';
import type { ColumnProfile } from '@/lib/convert/types';
import { fieldOf } from '@/lib/standards/fields';
import { type HeaderReading, isJust, mentions } from './header-reading';
import { squash, withoutDrift } from './words';

const YEAR = /(?<!\d)(?:19|20)\d\d(?!\d)/g;
const A_DATE = fieldOf('emt', '08090');
const DAY = 86_400_000;
/** A reporting period is a year, or a first or last one that is shorter or longer. */
const PERIOD_DAYS = { least: 80, most: 550 };
const OF_A_PERIOD = ['date', 'period', 'reference', 'reporting', 'calculation', 'fee'];
/** What a cost report gives for its period. Entry and exit fees are not among them. */
const REPORTED_COSTS = ['ongoing', 'transaction', 'incidental', 'performance', 'management', 'distribution'];
/** What else can start on a date. */
const STATES = ['status', 'reporting', 'registration', 'tax', 'savingsplan', 'contract'];

const isCost = (readings: HeaderReading[], kinds: string[]): boolean =>
  mentions(readings, ['fee']) && mentions(readings, kinds) && !mentions(readings, ['date', 'flag', 'max']);

const isEnd = (readings: HeaderReading[]): boolean => isJust(readings, ['end'], [...OF_A_PERIOD, 'valid', 'plain']);

/** A column's earliest and latest date, in days. */
function extentOf(profile: ColumnProfile): number[] {
  const convert = createConverter(A_DATE, readingAlone(profile, A_DATE, { official: false }));
  const days = profile.values.flatMap(({ cell }) => {
    const date = convert(cell);
    return date.state === 'ok' || date.state === 'held' ? Date.parse(date.value) / DAY : [];
  });
  return days.length > 0 ? [Math.min(...days), Math.max(...days)] : [];
}

function areAboutAYearApart(starts: ColumnProfile, ends: ColumnProfile): boolean {
  const [from, to] = [extentOf(starts), extentOf(ends)];
  const lengths = from.map((start, at) => (to[at] ?? start) - start);
  return lengths.length > 0 && lengths.every((days) => days >= PERIOD_DAYS.least && days <= PERIOD_DAYS.most);
}

/** The columns of a cost report that never says "ex-post": the two ends of its period, and the costs in that period. */
export function exPostColumns(columns: ColumnProfile[], headers: HeaderReading[][]): number[] {
  const [start = -1, end = -1] = ['start', 'end'].map((edge) =>
    headers.findIndex((readings) => isJust(readings, [edge], OF_A_PERIOD)),
  );
  const [starts, ends] = [columns[start], columns[end]];
  if (!starts || !ends || headers.some((readings) => mentions(readings, ['exante', 'expost', 'estimated']))) return [];
  const isReport = ['ongoing', 'transaction'].every((kind) => headers.some((readings) => isCost(readings, [kind])));
  if (!isReport || !areAboutAYearApart(starts, ends)) return [];
  return [start, end, ...headers.flatMap((readings, index) => (isCost(readings, REPORTED_COSTS) ? index : []))];
}

/** Whether a bare "Start date" is the fund's own: the table has no launch date, and nothing else in it could start. */
export function startsTheFund(index: number, headers: HeaderReading[][]): boolean {
  const others = headers.filter((_, at) => at !== index);
  const hasLaunch = others.some((readings) => isJust(readings, ['launch'], ['date', 'fund', 'subfund', 'class']));
  // On an exchange's list, it is the first day of trading.
  const isOfExchange =
    others.some((readings) => mentions(readings, ['exchange', 'market', 'mic'])) &&
    others.some((readings) => mentions(readings, ['currency']) && mentions(readings, ['trading', 'listing']));
  return !hasLaunch && !isOfExchange && !others.some(isEnd) && !mentions(headers[index - 1] ?? [], STATES);
}

/** For each column, whether another has the same header with a later year: "OCF 2023" beside "OCF 2024". */
export function supersededIn(columns: ColumnProfile[]): boolean[] {
  const dated = columns.map(({ column }) => {
    const text = column.headerRows.join(' ');
    return { label: squash(withoutDrift(text)), year: Math.max(0, ...(text.match(YEAR) ?? []).map(Number)) };
  });
  const latest = new Map<string, number>();
  for (const { label, year } of dated) latest.set(label, Math.max(year, latest.get(label) ?? 0));
  return dated.map(({ label, year }) => year > 0 && year < (latest.get(label) ?? 0));
}
