import type { AfterEntryCost, DocumentKind } from '@/lib/read/source';
import type { FieldName, StandardId } from '@/lib/standards/types';
import type { Finding } from './finding';
import { byId, type Cells, type CopyOrigin, type Flag } from './types';

/** A place in an import's file: the table's index in its plan, and the row's number. */
export interface Origin {
  table: number;
  row: number;
  page?: number;
}

/** What is worth knowing about one cell beyond its value. A cell that was taken as it stood has none. */
export interface CellSource {
  text?: string;
  /** What was done to the text. */
  done?: string;
  /** Set when the cell came from another row of the same ISIN. */
  origin?: Origin;
  /** For an edit, what the source was saying when it was made. Undoing that import must not undo the edit too. */
  overrode?: string;
  /** For a number in a PDF, half a unit of its last printed digit. */
  rounding?: string;
  afterEntryCost?: AfterEntryCost;
  /** The blank says that the field does not apply. */
  notApplicable?: true;
  /** For a blank that an upgrade kept: a file had cleared the cell. */
  clearedByFile?: true;
  /** For an edit that took the value from another standard. */
  copiedFrom?: CopyOrigin;
}

/** What all the contributions of one import, or of one edit, have in common. */
export interface Source {
  /** `sender:` and a name, else `layout:` and a key that files with the same columns share. For an edit, `edit`. */
  id: string;
  /** Its place in the order of the firm's imports and edits. */
  position: number;
  /** The day of the upload or edit. */
  day: string;
  /** The ids of the sources that the firm ranked higher when it ran. */
  yieldsTo?: string[];
  /** The further fields that a user has mapped its columns to. */
  chosen?: FieldName[];
}

export const editSource = (position: number, day: string): Source => ({ id: 'edit', position, day });

/** One step of a share class's history. */
export interface Entry {
  contribution: Contribution;
  source: Source;
}

/** A user's choice between the two values of a conflict, which its key names without repeating them. */
export interface Settlement {
  key: string;
  /** `both` leaves a disagreement with a document or another standard as it is. */
  take: 'kept' | 'offered' | 'both';
}

/** What one import, or one edit, said about one ISIN in one standard. */
export interface Contribution extends Cells {
  kind: 'row' | 'document' | 'edit';
  standard: StandardId;
  isin: string;
  /** The fields that it empties. */
  cleared: string[];
  sources: Record<string, CellSource>;
  /** What only the file shows: error cells, rows that disagree, a date older than the record's. */
  findings: Finding[];
  origin?: Origin;
  document?: DocumentKind;
  /** Single columns of a file whose data type is another standard's. */
  aside?: boolean;
  /** A request sheet's row. It corrects the record, and so starts no new period. */
  answer?: boolean;
  /** Apply it even if it is older than the record. */
  insist?: boolean;
  /** How an edit came about, if it was not typed: a fix, a default, a restored value. */
  note?: string;
  /** The ISIN's rows in the same file that have other dates, or are for another market, period or listing. */
  further?: Contribution[];
  /** The key of the period or listing that an edit is for. Without it, the one that is exported. */
  scope?: string;
  /** Makes an edit a change from this date, and not a correction. */
  effectiveFrom?: string;
  settles?: Settlement[];
  /** An edit by which an upgrade kept the values that its new rules would have changed. */
  upgrade?: true;
}

export function emptyContribution(kind: Contribution['kind'], standard: StandardId, isin: string): Contribution {
  return { kind, standard, isin, values: byId(), flagged: byId(), cleared: [], sources: byId(), findings: [] };
}

export const filledIds = ({ values, flagged }: Cells): string[] => Object.keys(values).concat(Object.keys(flagged));

/** The cells that a contribution speaks of, blanks included. */
export const givenIds = (row: Contribution): string[] => filledIds(row).concat(row.cleared);

/** A contribution as the rows that it was made of. */
export const rowsIn = (contribution: Contribution): Contribution[] => [contribution, ...(contribution.further ?? [])];

/** A cell's content in one string, whatever its state: a held cell's reading, an invalid cell's text, or ''. */
export function contentOf({ values, flagged }: Cells, id: string): string {
  const value = values[id];
  if (value !== undefined) return value;
  const flag = flagged[id];
  return flag?.state === 'held' ? flag.value : (flag?.text ?? '');
}

export const stateOfCell = (content: string | null, flag?: Flag['state']): Flag['state'] | 'ok' | 'empty' =>
  flag ?? (content ? 'ok' : 'empty');

/** Makes the cell of `target` what it is in `source`, empty included. */
export function copyCell(source: Cells, target: Cells, id: string): void {
  const [value, flag] = [source.values[id], source.flagged[id]];
  if (value !== undefined) target.values[id] = value;
  else if (id in target.values) delete target.values[id];
  if (flag) target.flagged[id] = flag;
  else if (id in target.flagged) delete target.flagged[id];
}

/** The contribution with other ids for its cells. */
export function withIds(contribution: Contribution, rename: (id: string) => string): Contribution {
  const renamed = <T>(cells: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(cells).map(([id, cell]) => [rename(id), cell]));
  const { values, flagged, sources, cleared } = contribution;
  return {
    ...contribution,
    values: renamed(values),
    flagged: renamed(flagged),
    sources: renamed(sources),
    cleared: cleared.map(rename),
  };
}

/** The contribution with these cells only, and without its findings and further rows. */
export function withOnly(contribution: Contribution, ids: string[]): Contribution {
  const cleared = ids.filter((id) => contentOf(contribution, id) === '');
  const part: Contribution = {
    ...contribution,
    values: byId(),
    flagged: byId(),
    sources: byId(),
    findings: [],
    cleared,
  };
  delete part.further;
  for (const id of ids) {
    copyCell(contribution, part, id);
    const source = contribution.sources[id];
    if (source) part.sources[id] = source;
  }
  return part;
}
