import { STANDARDS } from '@/lib/standards/standards';
import { addRival, dropRivals, isWorthAsking, rivalFrom } from './conflicts';
import { type Contribution, contentOf } from './contribution';
import type { Draft, OpenPart } from './draft';
import { compareDates, type Outcome, outcomeOf, replacing } from './precedence';
import { blockIn, groupIn } from './statements';
import type { Part, Rival, Stamp, Statement } from './types';

/** What the spreadsheets last said about a field, whatever an edit or a PDF has put there since. */
export const lastSourceValue = (part: Part, id: string): string =>
  part.edited[id]?.[0] ?? (part.fromDocument.includes(id) ? '' : contentOf(part, id));

/** Don't hold a value again if the record already has it confirmed: 0.35 accepted in May is not asked about in June. */
function isConfirmed(part: Part, { row }: Statement, id: string): boolean {
  const flag = row.flagged[id];
  return flag?.state === 'held' && flag.value === part.values[id] && !part.fromDocument.includes(id);
}

const isSameVoice = ({ stamp }: Rival, offered: Stamp): boolean =>
  stamp.source === offered.source && stamp.undated === offered.undated;

/** Whether a user has already chosen against this value. Among dated files, it doesn't matter which one repeats it. */
const wasRejected = ({ rivals }: Part, id: string, content: string, offered: Stamp): boolean =>
  rivals?.some(
    (rival) =>
      rival.settled &&
      rival.id === id &&
      rival.content === content &&
      (isSameVoice(rival, offered) || !(rival.stamp.undated || offered.undated)),
  ) ?? false;

/** The stamp of a value that was said again. It keeps its date unless it was given a later one. */
function repeating(stored: Stamp | undefined, offered: Stamp, outcome: Outcome): Stamp {
  if (!stored || !offered.undated) return stored && (outcome === 'rival' || outcome === 'fills') ? stored : offered;
  return stored.date || stored.redated || outcome === 'rival' ? stored : offered;
}

function replace(open: OpenPart, { row, stamp }: Statement, id: string, outcome: Outcome, isChosen: boolean): void {
  const { part, record } = open;
  const stored = open.stamps.get(id);
  const replaced = stored && rivalFrom(part, id, stored);
  const isGap = contentOf(part, id) === '' && !stored?.date;
  const lastSaid = lastSourceValue(part, id);
  const isDisputed = outcome === 'disputed' && id in part.values && !(id in part.edited) && isWorthAsking(record, id);
  open.write(id, row);
  open.dropEdit(id);
  open.stamps.set(id, isGap ? stamp : replacing(stamp, stored));

  const content = contentOf(row, id);
  const isOvertaken = (rival: Rival): boolean =>
    rival.settled ? !isChosen : !stamp.undated && (stamp.date ?? '') >= rival.stamp.day;
  dropRivals(open, id, (rival) => rival.content === content || isOvertaken(rival));
  if (!replaced) return;
  if (isChosen && !isSameVoice(replaced, stamp))
    addRival(open, { id, content: lastSaid, stamp: stored, settled: true });
  else if (isDisputed) addRival(open, replaced);
}

/** Offers one cell to the record. Gives the reason if it is not applied. */
function offer(
  open: OpenPart,
  statement: Statement,
  id: string,
  outcome: Outcome,
  isChosen: boolean,
): string | undefined {
  const { part, stamps, record } = open;
  const { row, stamp } = statement;
  const content = contentOf(row, id);
  if (outcome === 'older') return `The row is older than the record, which was dated ${stamps.get(id)?.date}.`;
  if (outcome === 'other_market') return 'The row is for another market.';
  if (part.rivals && !isChosen && wasRejected(part, id, content, stamp)) return 'A user chose the other value.';
  if (part.rivals) dropRivals(open, id, (rival) => isSameVoice(rival, stamp));

  if (part.edited[id]?.includes(content)) {
    part.edited[id] = [content];
    stamps.set(id, repeating(stamps.get(id), stamp, outcome));
    return 'It repeats what the source said before the edit, so the edit stays.';
  }
  if (content === (record.stated?.[id] ?? contentOf(part, id))) {
    // Without a date or a higher rank, a source may confirm a held value, but not hold a good one.
    if (outcome !== 'rival' || id in row.values) if (!isConfirmed(part, statement, id)) open.write(id, row);
    if (outcome !== 'rival') open.dropEdit(id);
    stamps.set(id, repeating(stamps.get(id), stamp, outcome));
    return undefined;
  }
  if (outcome === 'fills' && contentOf(part, id) !== '') return 'Another row of the file was kept.';
  if (outcome === 'rival') {
    if (isWorthAsking(record, id)) addRival(open, rivalFrom(row, id, stamp));
    return 'It contradicts a value with a date, or from a sender of higher rank. It became a conflict.';
  }
  replace(open, statement, id, outcome, isChosen);
  return undefined;
}

function noteOlder(draft: Draft, statement: Statement, stored: Stamp): void {
  const { stamp, row } = statement;
  const isTie = stored.date === stamp.date;
  const generalId = STANDARDS[row.standard].dating.general?.date;
  const id = isTie ? generalId : (groupIn(statement).date ?? generalId);
  const [offered, later] = isTie ? [stamp.general, stored.general] : [stamp.date, stored.date];
  if (id && offered && later) draft.older ??= { id, offered, stored: later };
}

/** The cells in which more than files have had a say, or whose stored or offered value is in doubt. */
function unusualIds({ part, record }: OpenPart, { row }: Statement): Set<string> {
  const ids = new Set(part.fromDocument);
  for (const cells of [part.edited, part.flagged, record.stated, row.flagged]) for (const id in cells) ids.add(id);
  for (const { id } of part.rivals ?? []) ids.add(id);
  return ids;
}

/** Nearly every cell of a monthly file is a usual one that is taken. `offer` would do the same, at several times the cost. */
function takeUsual(open: OpenPart, row: Contribution, id: string): void {
  const { values, blanks } = open.part;
  const value = row.values[id];
  if (value !== undefined) {
    if (value !== values[id]) open.writeUsual(id, value);
  } else if (id in values || blanks?.[id] || row.sources[id]) open.write(id, row);
}

/** Applies what a spreadsheet's row says about one group, cell by cell. */
export function applyRow(draft: Draft, open: OpenPart, statement: Statement): void {
  const { row, ids, stamp, source } = statement;
  const { market, group } = blockIn(statement);
  const chosen = (source.chosen ?? []).filter(({ standard }) => standard === row.standard).map(({ id }) => id);
  const isRoutine = !row.insist && chosen.length === 0;
  const unusual = unusualIds(open, statement);
  const isTaken = (stored: Stamp): boolean => !stamp.undated && outcomeOf(stored, statement, market) === 'taken';
  if (isRoutine && (unusual.size === 0 || !ids.some((id) => unusual.has(id))) && open.restamp(statement, isTaken)) {
    for (const id of ids) takeUsual(open, row, id);
    return;
  }

  const { stamps, part } = open;
  const outcomes = new Map<Stamp | undefined, Outcome>();
  let isForced = false;
  for (const id of ids) {
    const stored = stamps.get(id);
    let judged = outcomes.get(stored);
    if (!judged) {
      judged = outcomeOf(stored, statement, market);
      outcomes.set(stored, judged);
    }
    // A new value without a date gets a stamp of its own.
    if (isRoutine && judged === 'taken' && !unusual.has(id) && (!stamp.undated || row.values[id] === part.values[id])) {
      takeUsual(open, row, id);
      stamps.set(id, repeating(stored, stamp, judged));
      continue;
    }
    const isChosen = chosen.some((other) => other === id || id.startsWith(`${other}(`)) && contentOf(row, id) !== '';
    const outcome = isChosen && judged === 'rival' ? 'taken' : judged;
    const refusal = offer(open, statement, id, outcome, isChosen);
    if (refusal) open.refusals.set(id, refusal);
    if (!stored || stamp.undated || stored.position === stamp.position) continue;
    if (outcome === 'older' && contentOf(row, id) !== contentOf(open.part, id)) noteOlder(draft, statement, stored);
    if (row.insist && outcome !== 'other_market' && compareDates(stamp, stored) < 0) isForced = true;
  }
  if (isForced) open.redate(group, { date: stamp.date, general: stamp.general });
}
