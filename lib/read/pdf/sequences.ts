type Group<T> = [first: T, ...rest: T[]];

/** Cuts a sequence into groups. Each item joins the group before it, or opens the next. */
export function grouped<T>(items: T[], joins: (item: T, last: T, group: Group<T>) => boolean): Group<T>[] {
  const groups: Group<T>[] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group && joins(item, group.at(-1) ?? item, group)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** The items before the first that ends them, or all. */
export function upTo<T>(items: T[], isEnd: (item: T, index: number) => boolean): T[] {
  const end = items.findIndex(isEnd);
  return end < 0 ? items : items.slice(0, end);
}

export const theOnly = <T>(items: T[]): T | undefined => (items.length === 1 ? items[0] : undefined);

/** The first, if all have its value. */
export const agreed = <T extends { value: string }>(found: T[]): T | undefined =>
  found.every(({ value }) => value === found[0]?.value) ? found[0] : undefined;

export const median = (values: number[]): number | undefined =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)];
