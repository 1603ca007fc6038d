import { holds, type Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Condition, Field, StandardId } from '@/lib/standards/types';
import { exceeds } from '../decimals';
import type { RuleId } from '../rules';
import { shown, withValue } from '../wording';

/** A test across the fields of one row. */
export interface RowCheck {
  rule: RuleId;
  /** The field on which a fault is reported. */
  id: string;
  /** Whether the row has what the test needs. Only then does it count towards consistency. */
  applies(values: Values): boolean;
  /** What is wrong, if anything. */
  fault(values: Values, today: string): string | undefined;
}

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

type Ids = [string, ...string[]];

/** The kinds of test that the tables of rules are written in. */
export interface Kinds {
  /** The sum of the parts is at most the sum of the totals. The first of each must be filled. */
  atMost(rule: RuleId, parts: Ids, totals: Ids): RowCheck;
  notAfter(rule: RuleId, earlier: string, later: string): RowCheck;
  notInFuture(id: string): RowCheck;
  notInPast(id: string): RowCheck;
  /** Neither later than the day on which its file was generated, nor, with `side` -1, earlier. */
  againstGeneration(rule: RuleId, id: string, side?: 1 | -1): RowCheck;
  /** While the first field has this value, the second has none of those. */
  excludes(rule: RuleId, first: [id: string, value: string], second: [id: string, ...values: string[]]): RowCheck;
  /** While the flag says no, the field is empty or zero. */
  deniedBy(flag: string, id: string): RowCheck;
  /** "Management Fee (1.2%)". */
  named(id: string, values: Values): string;
}

/** The generation time is in UTC and dates are local, so the day may differ by this much. */
const ZONE_MS = 3 * 3_600_000;

function isBeyond(date: string, time: string, side: 1 | -1): boolean {
  const beyond = (day: string): boolean => (side > 0 ? date > day : date < day);
  if (!beyond(time.slice(0, 10))) return false;
  return beyond(new Date(Date.parse(`${time.replace(' ', 'T')}Z`) + side * ZONE_MS).toISOString().slice(0, 10));
}

export function kindsFor(standard: StandardId): Kinds {
  const { generatedAt = '' } = STANDARDS[standard].roles;
  const field = (id: string): Field => fieldOf(standard, id);
  const named = (id: string, values: Values): string => withValue(field(id), values);
  const at = (values: Values, id: string): string => values[id] ?? '';
  const sumOf = (ids: string[], values: Values): string =>
    ids.flatMap((id) => (id in values ? named(id, values) : [])).join(' plus ');
  const terms = (ids: string[], values: Values): string[] => ids.map((id) => values[id]).filter((v) => v !== undefined);

  return {
    named,
    atMost: (rule, parts, totals) => ({
      rule,
      id: parts[0],
      applies: filled(parts[0], totals[0]),
      fault: (values) =>
        exceeds(terms(parts, values), terms(totals, values))
          ? `${sumOf(parts, values)} is above ${sumOf(totals, values)}.`
          : undefined,
    }),
    notAfter: (rule, earlier, later) => ({
      rule,
      id: earlier,
      applies: filled(earlier, later),
      fault: (values) =>
        at(values, earlier) > at(values, later)
          ? `${named(earlier, values)} is after ${named(later, values)}.`
          : undefined,
    }),
    notInFuture: (id) => ({
      rule: 'date.future',
      id,
      applies: filled(id),
      fault: (values, today) => (at(values, id) > today ? `${named(id, values)} lies in the future.` : undefined),
    }),
    notInPast: (id) => ({
      rule: 'date.passed',
      id,
      applies: filled(id),
      fault: (values, today) => (at(values, id) < today ? `${named(id, values)} has passed.` : undefined),
    }),
    againstGeneration: (rule, id, side = 1) => ({
      rule,
      id,
      applies: filled(id, generatedAt),
      fault: (values) =>
        isBeyond(at(values, id), at(values, generatedAt), side)
          ? `${named(id, values)} is ${side > 0 ? 'after' : 'before'} ${named(generatedAt, values)}.`
          : undefined,
    }),
    excludes: (rule, [first, value], [id, ...excluded]) => ({
      rule,
      id,
      applies: filled(first, id),
      fault: (values) =>
        values[first] === value && excluded.includes(at(values, id))
          ? `${field(id).label} is ${values[id]}, although ${field(first).label} is ${value}.`
          : undefined,
    }),
    deniedBy: (flag, id) => {
      const no = field(flag).codes?.[1]?.value;
      return {
        rule: 'flag.denied',
        id,
        applies: filled(flag, id),
        fault: (values) =>
          values[flag] === no && Number(values[id]) !== 0
            ? `${field(id).label} is ${shown(field(id), at(values, id))}, although ${field(flag).label} is ${no}.`
            : undefined,
      };
    },
  };
}
