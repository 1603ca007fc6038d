import { STANDARDS } from '@/lib/standards/standards';
import { type Contribution, contentOf, givenIds, type Source } from './contribution';
import { type Block, blockOf, type Group, groupsOf, marketOf } from './groups';
import type { Stamp, Statement } from './types';

/** A date that is held because it lies far ahead keeps its group waiting like any other. */
function dateIn({ values, flagged }: Contribution, id: string | undefined, day: string): string | undefined {
  if (id === undefined) return undefined;
  const flag = flagged[id];
  return flag?.state === 'held' && flag.value > day ? flag.value : values[id];
}

const latestDateIn = ({ standard, values }: Contribution): string | undefined =>
  groupsOf(standard)
    .flatMap(({ date }) => (date && values[date]) || [])
    .sort()
    .at(-1);

function stampFor(row: Contribution, { group, switchId }: Block, source: Source, market?: string): Stamp {
  const { id, position, day } = source;
  const stamp: Stamp = { source: id, position, day };
  const generalId = STANDARDS[row.standard].dating.general?.date;
  const [own, general] = [dateIn(row, group.date, day), dateIn(row, generalId, day)];
  // A row for the UK alone has no general date, and dates what it shares with the EU by its own documents.
  const date = row.kind === 'edit' ? row.effectiveFrom : (own ?? general ?? (market && latestDateIn(row)));
  if (date) stamp.date = date;
  else stamp.undated = true;
  if (row.kind === 'edit') return stamp;

  if (general) stamp.general = general;
  if (market) stamp.market = market;
  if (switchId && row.values[switchId] === 'N') stamp.unreported = switchId;
  else if (general && !own) stamp.redated = general;
  return stamp;
}

/** What a row says, group by group. Of a section that it switches off, its blanks say nothing. */
export function statementsOf(row: Contribution, source: Source): Statement[] {
  const idsByBlock = new Map<Block, string[]>();
  for (const id of givenIds(row)) {
    const block = blockOf(row.standard, id);
    const ids = idsByBlock.get(block);
    if (ids) ids.push(id);
    else idsByBlock.set(block, [id]);
  }
  const market = marketOf(row);
  return [...idsByBlock].flatMap(([block, given]) => {
    const stamp = stampFor(row, block, source, market);
    const ids = stamp.unreported ? given.filter((id) => contentOf(row, id) !== '') : given;
    return ids.length > 0 ? { row, ids, stamp, source } : [];
  });
}

export const blockIn = ({ row, ids }: Statement): Block => blockOf(row.standard, ids[0] ?? '');

export const groupIn = (statement: Statement): Group => blockIn(statement).group;
