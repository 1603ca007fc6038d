import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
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

/** A file's rows mostly have the same cells as the row before, and then share its lists, which nobody may change. */
let last: { standard?: StandardId; ids: string[]; byBlock: Map<Block, string[]> } = { ids: [], byBlock: new Map() };

function idsByBlock(row: Contribution): Map<Block, string[]> {
  const { standard } = row;
  const ids = givenIds(row);
  const isSame = standard === last.standard && ids.length === last.ids.length;
  if (isSame && last.ids.every((id, at) => id === ids[at])) return last.byBlock;
  const byBlock = new Map<Block, string[]>();
  for (const id of ids) {
    const block = blockOf(standard, id);
    const others = byBlock.get(block);
    if (others) others.push(id);
    else byBlock.set(block, [id]);
  }
  last = { standard, ids, byBlock };
  return byBlock;
}

/** What a row says, group by group. Of a section that it switches off, its blanks say nothing. */
export function statementsOf(row: Contribution, source: Source): Statement[] {
  const market = marketOf(row);
  return Array.from(idsByBlock(row), ([block, given]) => {
    const stamp = stampFor(row, block, source, market);
    return { row, ids: stamp.unreported ? given.filter((id) => contentOf(row, id) !== '') : given, stamp, source };
  }).filter((statement) => statement.ids.length > 0);
}

export const blockIn = ({ row, ids }: Statement): Block => blockOf(row.standard, ids[0] ?? '');

export const groupIn = (statement: Statement): Group => blockIn(statement).group;
