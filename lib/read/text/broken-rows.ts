import { holdsIsin, isBareTotal, isFigure, shapeOf } from '../table/signs';

const MOST_BREAKS = 100;

/** A row that unquoted line breaks cut into pieces, if the pieces add up to exactly one row with one fund. */
export function rejoined(
  cellsAt: (index: number) => string[] | undefined,
  first: number,
  width: number,
): { cells: string[]; last: number } | undefined {
  const cells = cellsAt(first) ?? [];
  let [funds, last] = [Number(cells.some(holdsIsin)), first];
  while (cells.length < width && last < first + MOST_BREAKS) {
    const piece = cellsAt(++last);
    if (!piece) return undefined;
    funds += Number(piece.some(holdsIsin));
    // In a file that leaves out trailing blanks, a short row and the total under it may add up as well.
    if (funds > 1 || isFigure(cells.at(-1) ?? '') || isBareTotal(piece.find(Boolean) ?? '')) return undefined;
    const indented = cells[0] === '' && piece[0] === '' && piece.length > 1;
    if (indented) return undefined;
    cells.push(`${cells.pop()}\n${piece[0]}`, ...piece.slice(1));
  }
  return cells.length === width && cells.some(holdsIsin) ? { cells, last } : undefined;
}

/** A fund's row that stops in a text, which goes on in the next line. */
export const breaksInText = (cells: string[], next: string[] = []): boolean =>
  cells.some(holdsIsin) && shapeOf(cells.at(-1) ?? '') === 'text' && (next[0] !== '' || next.length === 1);
