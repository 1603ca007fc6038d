import { lastSourceValue } from './apply-row';
import { addRival, dropRivals, rivalFrom, settleAll } from './conflicts';
import { contentOf } from './contribution';
import type { Draft, OpenPart } from './draft';
import { groupsOf } from './groups';
import { groupIn } from './statements';
import type { Stamp, Statement } from './types';

/** Corrects a cell, and leaves its date alone. If the cell is a group's date, the whole group counts as of it. */
function correct(draft: Draft, open: OpenPart, { row, stamp }: Statement, id: string): void {
  open.write(id, row);
  const date = row.values[id];
  for (const group of groupsOf(row.standard).filter((other) => other.date === id)) {
    // Each period keeps the date of its own file. A date ahead must hold no upload back.
    const dates = group.isScoped || (date && date > stamp.day) ? {} : { date };
    for (const part of draft.partsOf(group)) part.redate(group, dates);
  }
}

/** Applies a user's edit: a correction, or a change that takes its group's date along. */
export function applyEdit(draft: Draft, open: OpenPart, statement: Statement): void {
  const { row, ids, stamp } = statement;
  const { part, record } = open;
  const dateId = groupIn(statement).date;
  for (const id of ids) {
    const { overrode = [], copiedFrom } = row.sources[id] ?? {};
    const lastSaid = part.edited[id] ?? record.stated?.[id] ?? lastSourceValue(part, id);
    part.edited[id] = [...new Set([lastSaid, overrode].flat())];
    correct(draft, open, statement, id);
    settleAll(open, id);
    if (copiedFrom) part.copies = { ...part.copies, [id]: copiedFrom };
    else if (part.copies) delete part.copies[id];
    if (row.effectiveFrom && dateId) open.stamps.set(id, { ...stamp, redated: row.effectiveFrom });
  }
  if (row.effectiveFrom && dateId && contentOf(record, dateId) === '')
    draft.main.write(dateId, { values: { [dateId]: row.effectiveFrom }, flagged: {} });
}

/** Applies a request sheet's answer. It is a correction, but a later file may replace it like any upload. */
export function applyAnswer(draft: Draft, open: OpenPart, statement: Statement): void {
  const { row, ids } = statement;
  const { part, record } = open;
  for (const id of ids) {
    const flag = row.flagged[id];
    if (flag?.state === 'held' && flag.value === part.values[id]) continue;
    const isChanged = contentOf(row, id) !== contentOf(part, id);
    // What is in use ahead of its date must not bring its gap back on that date.
    for (const waiting of open.stamps.get(id)?.provisional ? (record.pending ?? []) : [])
      if (isChanged && !(id in waiting.row.values)) waiting.ids = waiting.ids.filter((other) => other !== id);
    if (open.stamps.get(id)?.provisional && isChanged) open.stamps.delete(id);
    if (isChanged) correct(draft, open, statement, id);
    else open.write(id, row);
    open.dropEdit(id);
    if (isChanged) settleAll(open, id);
  }
}

/** Puts back the values that were in use before an upgrade. What the new rules gave instead becomes their rival. */
export function applyUpgrade(draft: Draft, open: OpenPart, statement: Statement): void {
  const { row, ids, stamp } = statement;
  const { part } = open;
  for (const id of ids) {
    const content = contentOf(row, id);
    if (content === contentOf(part, id) && row.flagged[id]?.state === part.flagged[id]?.state) continue;
    const stored = open.stamps.get(id);
    const displaced = rivalFrom(part, id, stored ?? stamp);
    const said = part.rivals?.find((rival) => rival.id === id && rival.content === content)?.stamp;
    correct(draft, open, statement, id);
    const kept: Stamp | undefined = said && { ...said, date: stored?.date, general: stored?.general };
    if (kept) open.stamps.set(id, kept);
    dropRivals(open, id, (rival) => rival.content === content);
    addRival(open, displaced);
  }
}
