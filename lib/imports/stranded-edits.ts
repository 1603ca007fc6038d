import { and, asc, eq, gt, inArray, isNull, type SQL, sql } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { contributions } from '@/db/schema/hub';
import { displayValue } from '@/lib/convert/display';
import { type Contribution, givenIds, withOnly } from '@/lib/record/contribution';
import { BadEdit, type FieldEdit, readEdit } from '@/lib/record/edit';
import { contentIn, partOf } from '@/lib/record/scopes';
import type { ShareClass } from '@/lib/record/types';
import { batchesOf } from '@/lib/runtime/batches';
import { shareClassBatches } from '@/lib/share-classes/edits';
import { fieldNamed, fieldOf, qualify } from '@/lib/standards/fields';
import type { Field, FieldName } from '@/lib/standards/types';
import { recordStoreOf } from '@/lib/store/database-store';
import { BATCH_SIZE } from '@/lib/store/record-store';
import { amongIsins } from '@/lib/store/sql';
import type { ImportHead } from './stored-import';

interface StoredEdit {
  position: number;
  contribution: Contribution;
}

/** A user's correction of a column's cell, which would stay in the old field when the column gets another. */
export interface StrandedEdit {
  isin: string;
  field: Field;
  /** As a person reads it. Empty if the edit cleared the cell. */
  shown: string;
  /** The same edit in the new field, or why there can be none. */
  moved: FieldEdit | { problem: string };
}

/** A change from a date is news about the field, and no correction of the file's cell. */
const correctedIds = (edit: Contribution, { standard, id }: FieldName): string[] =>
  edit.effectiveFrom || edit.upgrade
    ? []
    : givenIds(edit).filter((given) => given === id || fieldOf(standard, given).baseId === id);

/** The edits of this field that were made after the import, oldest first: to these ISINs, or else to its own. */
async function editsSince(tx: Database, row: ImportHead, field: FieldName, isins?: string[]): Promise<StoredEdit[]> {
  const { firmId, isin, standard, position, importId, contribution } = contributions;
  const ofImport = tx
    .select({ isin })
    .from(contributions)
    .where(and(eq(firmId, row.firmId), eq(importId, row.id)));
  return (
    tx
      // Only an import's contributions are packed.
      .select({ position, contribution: sql`${contribution}`.mapWith(contribution) as SQL<Contribution> })
      .from(contributions)
      .where(
        and(
          eq(firmId, row.firmId),
          isNull(importId),
          gt(position, row.position),
          eq(standard, field.standard),
          sql`strpos(${contribution}::text, ${`"${field.id}`}) > 0`,
          isins ? amongIsins(isin, isins) : inArray(isin, ofImport),
        ),
      )
      .orderBy(asc(position))
  );
}

function movedTo(to: Field | null, from: Field, value: string, { records }: ShareClass): StrandedEdit['moved'] {
  if (!to) return { problem: 'The column gets no field.' };
  const keepsQualifier = from.qualifier && !to.qualifier && to.qualifiedBy === from.qualifiedBy;
  const field = keepsQualifier && from.qualifier ? qualify(to, from.qualifier) : to;
  if (field.id in (records[field.standard]?.edited ?? {})) return { problem: `${field.label} has an edit of its own.` };
  try {
    // A rate goes with its percent sign, so that 0.35% cannot become the number 0.0035.
    return readEdit(field, from.unit === 'fraction' ? displayValue(from, value) : value);
  } catch (error) {
    if (error instanceof BadEdit) return { problem: error.message };
    throw error;
  }
}

export async function strandedEdits(
  tx: Database,
  row: ImportHead,
  from: FieldName,
  to: FieldName | null,
): Promise<StrandedEdit[]> {
  const byIsin = new Map<string, Map<string, { id: string; scope?: string }>>();
  for (const { contribution } of await editsSince(tx, row, from)) {
    const { isin, scope } = contribution;
    for (const id of correctedIds(contribution, from))
      byIsin.set(isin, (byIsin.get(isin) ?? new Map()).set(`${id} ${scope}`, { id, scope }));
  }
  const stranded: StrandedEdit[] = [];
  for await (const shareClasses of shareClassBatches(tx, row.firmId, [...byIsin.keys()])) {
    for (const shareClass of shareClasses) {
      const record = shareClass.records[from.standard];
      for (const { id, scope } of byIsin.get(shareClass.isin)?.values() ?? []) {
        if (!record || !partOf(record, id, scope)?.edited[id]) continue;
        const [field, value] = [fieldOf(from.standard, id), contentIn(record, id, scope)];
        const moved = movedTo(to && fieldNamed(to), field, value, shareClass);
        stranded.push({ isin: shareClass.isin, field, shown: displayValue(field, value), moved });
      }
    }
  }
  return stranded;
}

/** Takes these edits out of the history. Their records must be folded again afterwards. */
export async function withdrawEdits(
  tx: Database,
  row: ImportHead,
  from: FieldName,
  stranded: StrandedEdit[],
): Promise<void> {
  const cells = new Set(stranded.map(({ isin, field }) => `${isin} ${field.id}`));
  const isins = stranded.map(({ isin }) => isin);
  const remainders = (await editsSince(tx, row, from, isins)).flatMap(({ position, contribution }) => {
    const gone = correctedIds(contribution, from).filter((id) => cells.has(`${contribution.isin} ${id}`));
    const kept = givenIds(contribution).filter((id) => !gone.includes(id));
    return gone.length > 0
      ? {
          isin: contribution.isin,
          standard: contribution.standard,
          position,
          contribution: withOnly(contribution, kept),
          changes: null,
        }
      : [];
  });
  for (const batch of batchesOf(remainders, BATCH_SIZE)) {
    await recordStoreOf(tx, row.firmId).restate(batch);
    const emptied = batch
      .filter(({ contribution }) => givenIds(contribution).length === 0 && !contribution.settles)
      .map(({ position, contribution }) => sql`(${contribution.isin}, ${position}::bigint)`);
    if (emptied.length === 0) continue;
    await tx.execute(sql`delete from contributions where firm_id = ${row.firmId} and standard = ${from.standard}
      and (isin, position) in (${sql.join(emptied, sql`, `)})`);
  }
}
