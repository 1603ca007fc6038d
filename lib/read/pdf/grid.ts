import { centre, type Line, overlap, type Phrase, phrasesOf, type Span } from './layout';

// The one step from a page to rows, columns and cells. A PDF's text has no rules, so these come from positions alone.

/** The cell that a row is known by, such as its label or its ISIN: its first line, and the baseline of its last. */
export interface RowKey {
  first: Phrase;
  bottom: number;
}

/** In ems: how far a cell may be off its row's baseline, the widest spacing within a cell, and a gap that ends a table. */
export const ROW_SLACK = 0.6;
const LINE_SPACING = 1.65;
const TABLE_GAP = 2.6;

/** The stretches that cells cover. The fullest rows go first, so that a cell across two columns cannot join them. */
export function findColumns(body: Span[][], header: Span[][] = []): Span[] {
  const columns: Span[] = [];
  for (const { x, right } of [...body, ...header].sort((a, b) => b.length - a.length).flat()) {
    const [column, second] = columns.filter((other) => overlap(other, { x, right }) > 0);
    if (!column) columns.push({ x, right });
    else if (!second) Object.assign(column, { x: Math.min(column.x, x), right: Math.max(column.right, right) });
  }
  const has = (rows: Span[][], column: Span): boolean => rows.flat().some((cell) => overlap(cell, column) > 0);
  const joined: Span[] = [];
  for (const column of columns.sort((a, b) => a.x - b.x)) {
    const last = joined.at(-1);
    // A header set flush left over figures set flush right may miss them altogether.
    const completes = last && has(header, last) !== has(header, column) && has(body, last) !== has(body, column);
    if (last && completes && has(header, last) !== has(body, last)) last.right = column.right;
    else joined.push(column);
  }
  return joined;
}

/** A row's phrases by column. Each goes to the first column that it touches, or else to the nearest. */
export function cellsOf<T extends Span>(row: T[], columns: Span[]): T[][] {
  const cells = columns.map((): T[] => []);
  for (const phrase of row) {
    const touched = columns.findIndex((column) => overlap(column, phrase) > 0);
    const distances = columns.map((column) => Math.abs(centre(column) - centre(phrase)));
    cells[touched < 0 ? distances.indexOf(Math.min(...distances)) : touched]?.push(phrase);
  }
  return cells;
}

/** The nearest phrase in the same column, up to so many ems below, or above if they are negative. */
export function nextInColumn<T extends Phrase>(from: Phrase, phrases: T[], ems: number): T | undefined {
  const isNext = (it: Phrase): boolean => {
    const distance = (Math.sign(ems) * (it.y - from.y)) / from.size;
    return distance > ROW_SLACK && distance < Math.abs(ems) && overlap(it, from) > 0;
  };
  return ems > 0 ? phrases.find(isNext) : phrases.findLast(isNext);
}

/**
 * The phrases of each key's row. Cells wrap, and a key may be at the top or in the middle of its row, so two rows part
 * where the least text runs on from one line to the next.
 */
export function rowsAround(lines: Line[], keys: RowKey[]): Phrase[][] {
  const runOn = runOnAbove(lines, keys);
  const gapAbove = (at: number): number => ((lines[at]?.y ?? 0) - (lines[at - 1]?.y ?? 0)) / (lines[at]?.size ?? 1);
  const lineAt = (y: number): number => lines.findLastIndex((line) => line.y <= y) + 1;
  const starts = keys.map(({ first }, index) => {
    const level = lineAt(first.y - ROW_SLACK * first.size);
    const above = keys[index - 1];
    // What stands over a key in its own column belongs to the row before.
    const inColumn = lines
      .slice(0, level)
      .findLastIndex(({ phrases }) => phrases.some(({ x }) => Math.abs(x - first.x) < 2));
    const from = Math.max(
      inColumn + 1,
      lineAt(above ? above.bottom + ROW_SLACK * first.size : first.y - 5 * first.size),
    );
    const cost = (at: number): number =>
      (runOn[at] ?? 0) * (at === level ? 0.7 : 1) - 0.1 * (above ? gapAbove(at) : at / 100);
    let start = level;
    for (let at = level - 1; at >= from; at--) if (cost(at) < cost(start)) start = at;
    return start;
  });
  // Nothing bounds the last row, so its lines may be no further apart than those of the others.
  let widest = LINE_SPACING;
  return keys.map(({ first, bottom }, index) => {
    const limit = starts[index + 1] ?? lines.length;
    let end = Math.min(limit, lineAt(bottom + ROW_SLACK * first.size));
    while (end < limit && gapAbove(end) < (index + 1 < keys.length ? TABLE_GAP : widest)) {
      widest = Math.max(widest, gapAbove(end++) + 0.05);
    }
    return phrasesOf(lines.slice(starts[index], end));
  });
}

/** For each line, how strongly the text over it goes on in it or under it. */
function runOnAbove(lines: Line[], keys: RowKey[]): number[] {
  const links = lines.flatMap(({ phrases }, at) => {
    const before = phrasesOf(lines.slice(Math.max(0, at - 4), at));
    return phrases.flatMap((lower) => {
      const upper = keys.some(({ first }) => first === lower) ? undefined : nextInColumn(lower, before, -LINE_SPACING);
      return upper ? [{ upper, lower, at }] : [];
    });
  });
  const tightest = Math.min(...links.map(({ upper, lower }) => Math.max(lower.size, lower.y - upper.y)));
  const strengths = lines.map(() => 0);
  for (const { upper, lower, at } of links) {
    const signs = [
      lower.y - upper.y < 1.1 * tightest ? 3 : 0,
      /[.)]$/.test(upper.text) ? 0 : 2,
      /^[\p{Lu}\d]/u.test(lower.text) ? 0 : 2,
      /^[^%]{0,16}\d ?%/.test(lower.text) ? -2 : 0,
      lower.style === upper.style ? 1 : -2,
    ];
    const strength = signs.reduce((sum, sign) => sum + sign);
    for (let line = at; strength > 0 && !lines[line]?.phrases.includes(upper); line--)
      strengths[line] = (strengths[line] ?? 0) + strength;
  }
  return strengths;
}
