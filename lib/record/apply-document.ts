import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import { lastSourceValue } from './apply-row';
import { contentOf, filledIds } from './contribution';
import { BLANK, type Draft, type OpenPart } from './draft';
import { groupOf } from './groups';
import { languagesOf } from './rows';
import { groupIn } from './statements';
import type { Cells, FundRecord, Statement } from './types';

/** A PDF adds no language row to an EPT, and doesn't declare the language of narratives that are already there. */
export function takesLanguage(record: FundRecord, id: string): boolean {
  const { qualifier } = fieldOf(record.standard, id);
  if (!qualifier || !STANDARDS[record.standard].roles.language) return true;
  const languages = languagesOf(record);
  if (languages.length > 0) return languages.includes(qualifier);
  return !filledIds(record).some((other) => fieldOf(record.standard, other).qualifiedBy);
}

/**
 * A group that gets a later date loses what an older PDF had filled, as that PDF would have filled nothing had it come
 * second. So does one that a PDF had filled ahead of its date. Narratives in other languages stay.
 */
export function withdrawOlderFacts(open: OpenPart, statement: Statement): void {
  const { row, ids, stamp } = statement;
  const { record, part } = open;
  const group = groupIn(statement);
  const date = group.date && ids.includes(group.date) ? row.values[group.date] : undefined;
  const printed = record.printed[group.date ?? '']?.value;
  if (!date || !printed || stamp.provisional || printed === date || (printed > date && printed <= stamp.day)) return;
  for (const id of part.fromDocument) {
    const { qualifier } = fieldOf(row.standard, id);
    const isInOtherLanguage = qualifier && !languagesOf(row).includes(qualifier);
    if (groupOf(row.standard, id) === group && contentOf(row, id) === '' && !isInOtherLanguage) open.write(id, BLANK);
  }
}

/** The latest date that a file or a PDF has stated for a group. One that lies ahead holds nothing back. */
function lastDateOf({ stated, values, printed }: FundRecord, id: string, day: string): string | undefined {
  return [stated?.[id] ?? values[id], printed[id]?.value]
    .filter((date) => date && date <= day)
    .sort()
    .at(-1);
}

/** What a PDF has for the cells that a row leaves blank, if it would have filled them had it come after the row. */
export function factsForBlanks({ record, part, key }: OpenPart, statement: Statement): [string, Cells][] {
  const { row, ids, stamp } = statement;
  const { date: dateId = '' } = groupIn(statement);
  const date = record.printed[dateId]?.value;
  if (!date || key !== undefined || row.insist || stamp.provisional) return [];
  // A row that has waited is applied on its own date, and not on the day of its upload.
  const [, day = stamp.day] = [stamp.date ?? '', stamp.day].sort();
  if (date < (stamp.date ?? '') || date !== lastDateOf(record, dateId, day)) return [];

  const blanks = ids.filter((id) => contentOf(row, id) === '' && !(id in part.edited));
  const datesOthers = blanks.length < ids.length && dateId !== STANDARDS[row.standard].dating.general?.date;
  return blanks.flatMap((id): [string, Cells][] => {
    const [fact, flag] = [record.printed[id], part.flagged[id]];
    if (id === dateId && datesOthers) return [];
    const isUsable = fact?.date === date && (!fact.afterEntryCost || fact.afterEntryCost.accepted);
    if (isUsable) return [[id, { values: { [id]: fact.value }, flagged: {} }]];
    return flag && part.fromDocument.includes(id) ? [[id, { values: {}, flagged: { [id]: flag } }]] : [];
  });
}

export function fillBlanks(open: OpenPart, facts: [string, Cells][]): void {
  for (const [id, cells] of facts) {
    if (contentOf(open.part, id) !== '') continue;
    open.write(id, cells);
    open.part.fromDocument.push(id);
    open.refusals.set(id, 'A PDF that is not older than the row fills this blank.');
  }
}

/** A PDF fills gaps and replaces an earlier PDF's facts, unless the group has a later date. */
export function applyDocument(draft: Draft, open: OpenPart, statement: Statement): void {
  const { row, ids, stamp } = statement;
  const { record, part } = open;
  const dateId = groupIn(statement).date;
  const stored = dateId && lastDateOf(record, dateId, stamp.day);
  const isOlder = Boolean(stamp.date && stored && stamp.date < stored && !row.insist);
  if (isOlder && dateId && stamp.date && stored) draft.older ??= { id: dateId, offered: stamp.date, stored };

  if (!isOlder) withdrawOlderFacts(open, statement);

  const isTaken = (id: string): boolean => id in part.edited || lastSourceValue(part, id) !== '';
  // The date beside a fee in a factsheet must not come to date another fee from a list.
  const datesOthers =
    dateId !== STANDARDS[row.standard].dating.general?.date &&
    ids.some((id) => isTaken(id) && contentOf(part, id) !== contentOf(row, id));

  for (const id of ids.filter((given) => contentOf(row, given) !== '')) {
    const { rounding, afterEntryCost } = row.sources[id] ?? {};
    if (!isOlder || !(id in record.printed || part.fromDocument.includes(id))) {
      const value = row.values[id];
      if (value === undefined) delete record.printed[id];
      else
        record.printed[id] = {
          document: row.document ?? 'table',
          value,
          date: stamp.date,
          rounding,
          ...(afterEntryCost && { afterEntryCost }),
        };
    }
    if (isOlder) open.refusals.set(id, `The PDF is older than the record, which was dated ${stored}.`);
    else if (afterEntryCost && !afterEntryCost.accepted) {
      open.refusals.set(id, 'The KID prints it after an entry cost, so it is kept for comparison only.');
      // An earlier KID's return must not go out under this one's date.
      if (part.fromDocument.includes(id)) open.write(id, BLANK);
    } else if (isTaken(id) || (id === dateId && datesOthers))
      open.refusals.set(id, 'A PDF only fills fields that are empty.');
    else {
      // Without a date of its own, a new figure must not go out under the earlier PDF's.
      const isNew = part.fromDocument.includes(id) && contentOf(part, id) !== contentOf(row, id);
      if (isNew && stamp.undated && dateId && part.fromDocument.includes(dateId)) open.write(dateId, BLANK);
      open.write(id, row);
      part.fromDocument.push(id);
    }
  }
}
