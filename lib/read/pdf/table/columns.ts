import { centre, type Line, overlap, type Phrase, phrasesOf, unwrap } from '../layout';

export interface Column {
  x: number;
  right: number;
}

/** The stretches that cells cover. The fullest lines go first, so that a cell across two columns cannot join them. */
export function findColumns(header: Line[], body: Line[]): Column[] {
  const columns: Column[] = [];
  const lines = [...body, ...header].sort((a, b) => b.phrases.length - a.phrases.length);
  for (const { x, right } of phrasesOf(lines)) {
    const [column, second] = columns.filter((other) => overlap(other, { x, right }) > 0);
    if (!column) columns.push({ x, right });
    else if (!second) Object.assign(column, { x: Math.min(column.x, x), right: Math.max(column.right, right) });
  }
  return joinHeaders(
    columns.sort((a, b) => a.x - b.x),
    phrasesOf(header),
    phrasesOf(body),
  );
}

/** A header set flush left over figures set flush right may miss them altogether. */
function joinHeaders(columns: Column[], header: Phrase[], body: Phrase[]): Column[] {
  const has = (phrases: Phrase[], column: Column): boolean => phrases.some((phrase) => overlap(phrase, column) > 0);
  const joined: Column[] = [];
  for (const column of columns) {
    const last = joined.at(-1);
    const completes = last && has(header, last) !== has(header, column) && has(body, last) !== has(body, column);
    if (last && completes && has(header, last) !== has(body, last)) last.right = column.right;
    else joined.push(column);
  }
  return joined;
}

/** The text of each column. A phrase goes to the first column that it touches, or else to the nearest. */
export function cellsOf(lines: Line[], columns: Column[]): string[] {
  const cells = columns.map((): Phrase[] => []);
  for (const phrase of phrasesOf(lines)) {
    const touched = columns.findIndex((column) => overlap(column, phrase) > 0);
    const distances = columns.map((column) => Math.abs(centre(column) - centre(phrase)));
    cells[touched < 0 ? distances.indexOf(Math.min(...distances)) : touched]?.push(phrase);
  }
  return cells.map(unwrap);
}
