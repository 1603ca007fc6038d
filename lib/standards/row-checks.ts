// The kinds of test in which the standards write their cross-field rules.
import type { RowCheck } from './checks';
import { holds, type Values } from './conditions';
import { exceeds } from './decimals';
import type { Condition } from './types';

type RuleId = RowCheck['rule'];
type Ids = [string, ...string[]];

/** The generation time is in UTC and dates are local, so the day may differ by this much. */
const ZONE_MS = 3 * 3_600_000;

const at = (values: Values, id: string): string => values[id] ?? '';

export const filled =
  (...ids: string[]) =>
  (values: Values): boolean => {
    for (const id of ids) if (values[id] === undefined) return false;
    return true;
  };

export const only = (when: Condition, check: RowCheck): RowCheck => ({
  ...check,
  applies: (values) => check.applies(values) && holds(when, values),
});

/** Each item with each later one. */
export const pairsOf = (ids: string[]): [string, string][] =>
  ids.flatMap((id, index) => ids.slice(index + 1).map((later): [string, string] => [id, later]));

/** The sum of the parts is at most the sum of the totals. The first of each must be filled. */
export const atMost = (rule: RuleId, parts: Ids, totals: Ids): RowCheck => ({
  rule,
  id: parts[0],
  applies: filled(parts[0], totals[0]),
  fault(values, { named }) {
    const terms = (ids: Ids): string[] => ids.map((id) => values[id]).filter((value) => value !== undefined);
    const sum = (ids: Ids): string => ids.flatMap((id) => (id in values ? named(id) : [])).join(' plus ');
    return exceeds(terms(parts), terms(totals)) ? `${sum(parts)} is above ${sum(totals)}.` : undefined;
  },
});

export const notAfter = (rule: RuleId, earlier: string, later: string): RowCheck => ({
  rule,
  id: earlier,
  applies: filled(earlier, later),
  fault: (values, { named }) =>
    at(values, earlier) > at(values, later) ? `${named(earlier)} is after ${named(later)}.` : undefined,
});

export const notInFuture = (id: string): RowCheck => ({
  rule: 'date.future',
  id,
  applies: filled(id),
  fault: (values, { today, named }) => (at(values, id) > today ? `${named(id)} lies in the future.` : undefined),
});

export const notInPast = (id: string): RowCheck => ({
  rule: 'date.passed',
  id,
  applies: filled(id),
  fault: (values, { today, named }) => (at(values, id) < today ? `${named(id)} has passed.` : undefined),
});

function isBeyond(date: string, time: string, side: 1 | -1): boolean {
  const beyond = (day: string): boolean => (side > 0 ? date > day : date < day);
  if (!beyond(time.slice(0, 10))) return false;
  return beyond(new Date(Date.parse(`${time.replace(' ', 'T')}Z`) + side * ZONE_MS).toISOString().slice(0, 10));
}

/** The date is no later than the day on which its file was generated or, with `side` -1, no earlier. */
export const againstGeneration = (rule: RuleId, id: string, generatedAt: string, side: 1 | -1 = 1): RowCheck => ({
  rule,
  id,
  applies: filled(id, generatedAt),
  fault: (values, { named }) =>
    isBeyond(at(values, id), at(values, generatedAt), side)
      ? `${named(id)} is ${side > 0 ? 'after' : 'before'} ${named(generatedAt)}.`
      : undefined,
});

/** While the first field has this value, the second has none of those. */
export const excludes = (rule: RuleId, [first, value]: [string, string], [id, ...excluded]: Ids): RowCheck => ({
  rule,
  id,
  applies: filled(first, id),
  fault: (values, { field }) =>
    values[first] === value && excluded.includes(at(values, id))
      ? `${field(id).label} is ${values[id]}, although ${field(first).label} is ${value}.`
      : undefined,
});

/** While the flag says no, the field is empty or zero. */
export const deniedBy = (flag: string, id: string): RowCheck => ({
  rule: 'flag.denied',
  id,
  applies: filled(flag, id),
  fault: (values, { field, shown }) =>
    values[flag] === field(flag).codes?.[1]?.value && Number(values[id]) !== 0
      ? `${field(id).label} is ${shown(id)}, although ${field(flag).label} is ${values[flag]}.`
      : undefined,
});
