import type { Condition } from './types';

/** Field id to value. An empty cell has no entry. */
export type Values = Record<string, string>;

type Test = (values: Values) => boolean;

function testOf(condition: Condition): Test {
  if (condition === true) return () => true;
  if ('all' in condition) {
    const parts = condition.all.map(testOf);
    return (values) => parts.every((part) => part(values));
  }
  if ('any' in condition) {
    const parts = condition.any.map(testOf);
    return (values) => parts.some((part) => part(values));
  }
  if ('not' in condition) {
    const opposite = testOf(condition.not);
    return (values) => !opposite(values);
  }
  const { field, equals, in: among, gt, gte } = condition;
  if (equals !== undefined) return (values) => values[field] === equals;
  if (among) return (values) => among.includes(values[field] as string);
  if (gt !== undefined) return (values) => Number(values[field]) > gt;
  if (gte !== undefined) return (values) => Number(values[field]) >= gte;
  return (values) => values[field] !== undefined;
}

/** Each row is put to dozens of conditions, so each is made into a function once. */
const TESTS = new WeakMap<object, Test>();

export function holds(condition: Condition, values: Values): boolean {
  if (condition === true) return true;
  let test = TESTS.get(condition);
  if (!test) {
    test = testOf(condition);
    TESTS.set(condition, test);
  }
  return test(values);
}
