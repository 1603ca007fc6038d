import type { Condition } from './types';

/** Field id to value. An empty cell has no entry. */
export type Values = Record<string, string>;

export function holds(condition: Condition, values: Values): boolean {
  if (condition === true) return true;
  if ('all' in condition) return condition.all.every((part) => holds(part, values));
  if ('any' in condition) return condition.any.some((part) => holds(part, values));
  if ('not' in condition) return !holds(condition.not, values);

  const value = values[condition.field];
  if (value === undefined) return false;
  if (condition.equals !== undefined) return value === condition.equals;
  if (condition.in) return condition.in.includes(value);
  if (condition.gt !== undefined) return Number(value) > condition.gt;
  if (condition.gte !== undefined) return Number(value) >= condition.gte;
  return true;
}
