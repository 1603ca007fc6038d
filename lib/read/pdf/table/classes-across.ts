import { isinShaped } from '@/lib/standards/identifiers';
import { cellsOf } from '../grid';
import { type Line, linesOf, type Phrase, phrasesOf } from '../layout';

/** The tables with a column for each class, row by row. Only rows with a value for every class are taken. */
export function classesAcross(page: Line[]): Phrase[][][] {
  return page.flatMap(({ phrases }) => {
    const [label, ...rest] = phrases.slice(
      Math.max(
        0,
        phrases.findIndex(({ text }) => /isin/i.test(text)),
      ),
    );
    const end = rest.findIndex(({ text }) => !isinShaped(text));
    const isins = rest.slice(0, end < 0 ? undefined : end);
    return label && /isin/i.test(label.text) && isins.length > 1 ? [rowsRound(label, isins, page)] : [];
  });
}

function rowsRound(label: Phrase, isins: Phrase[], page: Line[]): Phrase[][] {
  const right = isins.at(-1)?.right ?? label.right;
  // Another panel may stand beside the table.
  const lines = linesOf(phrasesOf(page).filter(({ x }) => x > label.x - 2 && x < right));
  const at = lines.findIndex(({ phrases }) => phrases.includes(label));
  const isApart = (index: number): boolean =>
    (lines[index]?.y ?? Infinity) - (lines[index - 1]?.y ?? -Infinity) > 3 * label.size;
  let [from, to] = [at, at + 1];
  while (!isApart(from)) from--;
  while (!isApart(to)) to++;
  const isFull = (row: Phrase[]): boolean =>
    Math.abs((row[0]?.x ?? 0) - label.x) < 2 && cellsOf(row, [label, ...isins]).every((cell) => cell.length === 1);
  return lines.slice(from, to).flatMap(({ phrases }) => (isFull(phrases) ? [phrases] : []));
}
