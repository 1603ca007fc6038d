import { createConverter } from '@/lib/convert/converter';
import { oncePer } from '@/lib/convert/once';
import { readingAlone } from '@/lib/convert/reading';
import type { ColumnProfile } from '@/lib/convert/types';
import { fieldFor } from '../facts';
import { squash, withoutDrift } from '../words';
import { type Column, just, leftOf, says, type Table } from './column';
import { coveredByLabels } from './notes';
import { subjectOf } from './subject';

const YEAR = /(?<!\d)(?:19|20)\d\d(?!\d)/g;
const A_DATE = fieldFor('fund launch');
const DAY = 86_400_000;
/** A reporting period is a year, or a first or last one that is shorter or longer. */
const PERIOD_DAYS = { least: 80, most: 550 };
const OF_A_PERIOD = 'date period reference reporting calculation fee';
/** What a cost report gives for its period. Entry and exit fees are not among them. */
const REPORTED_COSTS = 'ongoing transaction incidental performance management distribution';
/** What else can start on a date. */
const STATES = 'status reporting registration tax savingsplan contract';

const isCost = (column: Column, kinds: string): boolean => says('fee', kinds)(column) && !says('date flag max')(column);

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
export const exPostColumns = oncePer(({ columns }: Table): Column[] => {
  const [start, end] = ['start', 'end'].map((edge) => columns.find(just(edge, OF_A_PERIOD)));
  if (!start || !end || columns.some(says('exante expost estimated'))) return [];
  const isReport = ['ongoing', 'transaction'].every((kind) => columns.some((column) => isCost(column, kind)));
  if (!isReport || !areAboutAYearApart(start.profile, end.profile)) return [];
  return [start, end, ...columns.filter((column) => isCost(column, REPORTED_COSTS))];
});

/** Whether a bare "Start date" is the fund's own: the table has no launch date, and nothing else in it could start. */
export function startsTheFund(column: Column, table: Table): boolean {
  const others = table.columns.filter((other) => other !== column && !coveredByLabels(table).has(other));
  const hasLaunch = others.some(just('launch', 'date fund subfund class'));
  // On an exchange's list, it is the first day of trading.
  const isOfExchange =
    subjectOf(table) === 'listings' ||
    (others.some(says('market')) && others.some(says('currency', 'trading listing')));
  const hasEnd = others.some(just('end', `${OF_A_PERIOD} valid plain`));
  return !hasLaunch && !isOfExchange && !hasEnd && !leftOf(column, table).some(says(STATES));
}

/** The columns for which another has the same header with a later year: "OCF 2023" beside "OCF 2024". */
export const supersededColumns = oncePer(({ columns }: Table): Column[] => {
  const dated = columns.map((column) => {
    const text = column.profile.column.headerRows.join(' ');
    return { column, label: squash(withoutDrift(text)), year: Math.max(0, ...(text.match(YEAR) ?? []).map(Number)) };
  });
  const latest = new Map<string, number>();
  for (const { label, year } of dated) latest.set(label, Math.max(year, latest.get(label) ?? 0));
  return dated.filter(({ label, year }) => year > 0 && year < (latest.get(label) ?? 0)).map(({ column }) => column);
});
