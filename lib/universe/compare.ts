import type { UniversePreview, UniverseRow } from '@/lib/contract/endpoints/universe';
import { byIsin } from '@/lib/store/record-store';

export const isSameRow = (one: Partial<UniverseRow>, other?: Partial<UniverseRow>): boolean =>
  one.reference === other?.reference && one.sender === other?.sender;

export const withSpelling = (rows: UniverseRow[], spelling: (name: string) => string): UniverseRow[] =>
  rows.map((row) => ({ ...row, sender: row.sender && spelling(row.sender) }));

export function compareUniverses(
  stored: UniverseRow[],
  offered: UniverseRow[],
): Pick<UniversePreview, 'added' | 'changed' | 'dropped'> {
  const [before, after] = [byIsin(stored), byIsin(offered)];
  return {
    added: [...after.keys()].filter((isin) => !before.has(isin)),
    changed: offered.flatMap((row) => (before.has(row.isin) && !isSameRow(row, before.get(row.isin)) ? row.isin : [])),
    dropped: [...before.keys()].filter((isin) => !after.has(isin)),
  };
}
