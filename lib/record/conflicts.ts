import { createHash } from 'node:crypto';
import { STANDARDS } from '@/lib/standards/standards';
import { contentOf, type Settlement, stateOfCell } from './contribution';
import type { Draft, OpenPart } from './draft';
import { groupOf, isGroupDate } from './groups';
import { replacing } from './precedence';
import { isUnnamed, partsOf, rowScopeOf, scopeName } from './scopes';
import type { Cells, FundRecord, Part, Rival, Stamp } from './types';

/** One of a conflict's two values. */
export interface Side {
  value: string;
  state: ReturnType<typeof stateOfCell>;
  /** The date that its file stated for it. */
  date: string | null;
  /** The place of its import, if one brought it. */
  position: number | null;
  edited?: true;
}

/** Two values of one cell that the rules leave to a user. `kept` is in use. */
export interface Conflict {
  /** It names the cell and both values, and so goes out of date when either changes. */
  key: string;
  id: string;
  /** The name of its period or listing. */
  scope?: string;
  kept: Side;
  offered: Side;
}

const keyOf = (scope: string | undefined, part: Part, { id, content }: Rival): string =>
  createHash('sha256')
    // An unnamed listing is keyed by its source, which changes when a user names the sender.
    .update(JSON.stringify([scope && isUnnamed(scope) ? '' : scope, id, contentOf(part, id), content]))
    .digest('hex')
    .slice(0, 16);

export const stampIn = ({ stamps = [] }: Part, id: string): Stamp | undefined =>
  stamps.find(([, ids]) => ids.split(' ').includes(id))?.[0];

const sideOf = (value: string, flag: Rival['flag'], stamp?: Stamp): Side => ({
  value,
  state: stateOfCell(value, flag?.state),
  date: (stamp && !stamp.undated && stamp.date) || null,
  position: stamp?.position ?? null,
});

/** A record's open conflicts. */
export function conflictsOf(record: FundRecord): Conflict[] {
  const rowScope = rowScopeOf(record);
  const conflicts = new Map<string, Conflict>();
  for (const [scope, part] of partsOf(record)) {
    for (const rival of part.rivals ?? []) {
      if (rival.settled) continue;
      const { id } = rival;
      const key = keyOf(scope, part, rival);
      const kept = sideOf(contentOf(part, id), part.flagged[id], stampIn(part, id));
      conflicts.set(key, {
        key,
        id,
        scope: scope !== undefined && rowScope ? scopeName(rowScope, part.values) : undefined,
        kept: id in part.edited ? { ...kept, position: null, edited: true } : kept,
        offered: sideOf(rival.content, rival.flag, rival.stamp),
      });
    }
  }
  return [...conflicts.values()];
}

export const rivalFrom = (cells: Cells, id: string, stamp: Stamp): Rival => ({
  id,
  content: contentOf(cells, id),
  flag: cells.flagged[id],
  stamp,
});

const cellsOf = ({ id, content, flag }: Rival): Cells =>
  flag ? { values: {}, flagged: { [id]: flag } } : { values: content ? { [id]: content } : {}, flagged: {} };

/** Nobody is asked about a group's date, which follows its values, or about the cells that describe a file. */
export function isWorthAsking({ standard }: FundRecord, id: string): boolean {
  const { generatedAt, version } = STANDARDS[standard].roles;
  return id !== generatedAt && id !== version?.id && !isGroupDate(standard, id);
}

export function addRival({ part }: OpenPart, rival: Rival): void {
  if (rival.content !== contentOf(part, rival.id)) part.rivals = [...(part.rivals ?? []), rival];
}

export function dropRivals({ part }: OpenPart, id: string, test: (rival: Rival) => boolean): void {
  if (part.rivals) part.rivals = part.rivals.filter((rival) => rival.id !== id || !test(rival));
}

/** A user has decided what the cell holds, which settles all of its conflicts. */
export function settleAll(open: OpenPart, id: string): void {
  dropRivals(open, id, ({ content }) => content === contentOf(open.part, id));
  for (const rival of open.part.rivals ?? []) if (rival.id === id) rival.settled = true;
}

function takeRival(draft: Draft, open: OpenPart, rival: Rival): void {
  const { id, stamp } = rival;
  const { standard } = draft.record;
  const stored = open.stamps.get(id);
  const kept = stored && rivalFrom(open.part, id, stored);
  open.write(id, cellsOf(rival));
  open.dropEdit(id);
  open.stamps.set(id, replacing(stamp, stored));
  if (isGroupDate(standard, id)) open.redate(groupOf(standard, id), { date: rival.content || undefined });
  dropRivals(open, id, ({ content }) => content === rival.content);
  // An upgrade may have kept a value that is not yet due. Its day must still come.
  const isPending = draft.record.pending?.some(({ row }) => contentOf(row, id) === kept?.content && row.values[id]);
  if (kept && !isPending) addRival(open, { ...kept, settled: true });
}

/** A settlement whose conflict is gone, as after an undo, does nothing. */
export function settle(draft: Draft, { key, take }: Settlement): void {
  if (take === 'both') {
    draft.record.accepted = [...(draft.record.accepted ?? []), key];
    return;
  }
  for (const [scope, part] of partsOf(draft.record)) {
    const rivals = (part.rivals ?? []).filter((rival) => !rival.settled && keyOf(scope, part, rival) === key);
    const latest = rivals.at(-1);
    if (!latest) continue;
    if (take === 'offered') takeRival(draft, scope === undefined ? draft.main : draft.open(scope), latest);
    else for (const rival of rivals) rival.settled = true;
  }
}
