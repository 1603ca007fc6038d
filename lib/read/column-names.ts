import type { SourceTable } from './source';

/** The spreadsheet letter of a column counted from zero: A, B, ... Z, AA. */
export function columnLetter(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetter(Math.floor(index / 26) - 1) + last;
}

/** Claims the first free name among those wanted, else the last of them with a number. */
function claim(taken: Set<string>, wanted: string[]): string {
  let name = wanted.find((candidate) => !taken.has(candidate));
  for (let count = 2; name === undefined || taken.has(name); count++) name = `${wanted.at(-1)} ${count}`;
  taken.add(name);
  return name;
}

/** Names the columns of a whole file. A header stays with its first column; the others add their letter or sheet. */
export function nameColumns(tables: SourceTable[]): void {
  const taken = new Set(tables.flatMap((table) => table.columns.map((column) => column.header)));
  const firstSheet = new Map<string, string | null>();
  for (const { sheet, columns, transposed } of tables) {
    for (const column of columns) {
      const { header, letter } = column;
      const base = header || `${transposed ? 'Row' : 'Column'} ${letter}`;
      if (!firstSheet.has(base)) {
        firstSheet.set(base, sheet);
        column.name = header || claim(taken, [base]);
      } else if (firstSheet.get(base) === sheet) column.name = claim(taken, [header ? `${base} (${letter})` : base]);
      else column.name = claim(taken, [`${base} (${sheet})`, `${base} (${sheet}, ${letter})`]);
    }
  }
}
