import { judge } from '@/lib/check/auditor';
import { finding } from '@/lib/check/rules';
import { type Contribution, givenIds, rowsIn } from '@/lib/record/contribution';
import type { Finding } from '@/lib/record/finding';
import { contribute, emptyShareClass } from '@/lib/record/fold';
import { todayUtc } from '@/lib/standards/calendar';
import { fieldOf } from '@/lib/standards/fields';

const isOnCell = ({ rule }: Finding): boolean => /^(held|invalid)\./.test(rule);

/**
 * What is wrong with a file's word on one ISIN, whatever other files and edits have made of the record since.
 * A field that the file does not speak of is its fault only while the record, too, lacks it.
 */
export function faultsAsSent(contribution: Contribution, ofRecord: Finding[]): Finding[] {
  const { isin, standard } = contribution;
  const today = todayUtc();
  const alone = emptyShareClass(isin);
  contribute(alone, { contribution, source: { id: 'file', position: 0, day: today } });
  const given = new Set(rowsIn(contribution).flatMap(givenIds));
  const counts = (found: Finding): boolean =>
    given.has(found.fieldId) ||
    given.has(fieldOf(standard, found.fieldId).baseId) ||
    contribution.findings.includes(found) ||
    ofRecord.some(({ rule, fieldId }) => rule === found.rule && fieldId === found.fieldId);
  return judge(alone, contribution, today, () => {}).findings.filter(counts);
}

/** An ISIN may have several rows, and a held or invalid cell is the fault of its own row alone. */
export function faultsOfRow(row: Contribution[], ofIsin: Finding[]): Finding[] {
  const onCells = row.flatMap(({ standard, flagged }) =>
    Object.entries(flagged).map(([id, { rule, message }]) => finding(rule, { standard, id }, message)),
  );
  return [...onCells, ...ofIsin.filter((found) => !isOnCell(found))];
}
