import { judge } from '@/lib/check/auditor';
import { addTo, emptyTally, scoresOf } from '@/lib/check/scores';
import type { Tally } from '@/lib/check/types';
import { type ImportPlan, type ImportSettings, isIsinField, isinColumnOf, type TablePlan } from '@/lib/map/plan';
import { cellText, type Source, type SourceRow } from '@/lib/read/source';
import { type Contribution, contentOf, filledIds, stateOfCell } from '@/lib/record/contribution';
import type { Finding } from '@/lib/record/finding';
import { placeOf } from '@/lib/record/place';
import { languagesOf } from '@/lib/record/rows';
import type { FundRecord, ShareClass } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import { fieldNamed, fieldOf, qualify } from '@/lib/standards/fields';
import type { FieldName } from '@/lib/standards/types';
import type { RecordStore } from '@/lib/store/record-store';
import { unknownToFirm } from '../run/answers';
import { type ReadRow, rowReader } from '../run/row-reader';
import { faultsAsSent, faultsOfRow } from './as-sent';
import { contributedBy } from './contributed';

export interface ReviewedCell {
  original: string;
  /** The cell of the record that it filled. */
  field: FieldName | null;
  value: string | null;
  state: 'ok' | 'empty' | 'held' | 'invalid' | 'unmapped' | 'not_saved';
  edited: boolean;
}

/** One of the file's rows, beside what its records hold now. */
export interface ReviewedRow {
  table: number;
  place: string;
  isin: string | null;
  cells: ReviewedCell[];
  quality: number | null;
  findings: Finding[];
}

export interface ImportOnFile {
  id: string;
  filename: string;
  plan: ImportPlan;
  settings: ImportSettings;
}

interface Judged {
  shareClass: ShareClass;
  findings: Finding[];
  tally: Tally;
}

async function judgeAll(
  store: RecordStore,
  id: string,
  isins: string[],
  asSent: boolean,
): Promise<Map<string, Judged>> {
  const all = new Map<string, Judged>();
  for await (const { shareClass, contribution } of contributedBy(store, { id, isins: [...new Set(isins)] })) {
    const judged = all.get(shareClass.isin) ?? { shareClass, findings: [], tally: emptyTally() };
    all.set(shareClass.isin, judged);
    const result = judge(shareClass, contribution, todayUtc(), (dimension, _id, passed) =>
      addTo(judged.tally, dimension, passed),
    );
    judged.findings.push(...(asSent ? faultsAsSent(contribution, result.findings) : result.findings));
  }
  return all;
}

/** A column's field with the country or language that this row gave it. */
function idInRow(target: FieldName, row: Contribution | undefined, record: FundRecord | undefined): string {
  const field = fieldNamed(target);
  if (!row || !field.qualifiedBy || field.qualifier) return field.id;
  const [language] = [...languagesOf(row), ...(record ? languagesOf(record) : [])];
  if (language) return qualify(field, language).id;
  if (field.qualifiedBy === 'language') return field.id;
  return [...filledIds(row), ...row.cleared].find((id) => fieldOf(row.standard, id).baseId === field.id) ?? field.id;
}

function reviewCell(
  original: string,
  target: FieldName | null,
  rows: Contribution[],
  shareClass?: ShareClass,
): ReviewedCell {
  if (!target) return { original, field: null, value: null, state: 'unmapped', edited: false };
  if (!shareClass) return { original, field: target, value: null, state: 'not_saved', edited: false };
  if (isIsinField(target)) return { original, field: target, value: shareClass.isin, state: 'ok', edited: false };
  const { standard } = target;
  const record = shareClass.records[standard];
  const id = idInRow(
    target,
    rows.find((row) => row.standard === standard),
    record,
  );
  const value = (record && contentOf(record, id)) || null;
  const state = stateOfCell(value, record?.flagged[id]?.state);
  return { original, field: { standard, id }, value, state, edited: record !== undefined && id in record.edited };
}

function reviewRow(plan: ImportPlan, table: TablePlan, row: SourceRow, read?: ReadRow, judged?: Judged): ReviewedRow {
  const index = plan.tables.indexOf(table);
  const rows = read && 'contributions' in read ? read.contributions() : [];
  return {
    table: index,
    place: placeOf(plan, { table: index, row: row.number, page: row.page }),
    isin: judged?.shareClass.isin ?? null,
    cells: table.columns.map(({ mapping }, at) =>
      reviewCell(cellText(row.cells[at] ?? ''), mapping.target, rows, judged?.shareClass),
    ),
    quality: judged ? scoresOf(judged.tally).overall : null,
    findings: read && 'rejection' in read ? [read.rejection] : (judged?.findings ?? []),
  };
}

/** The file's rows from the one at `skip` on. Reading stops when the caller does. `asSent` gives the file's own faults, and not the records'. */
export async function* reviewRows(
  store: RecordStore,
  source: Source,
  stored: ImportOnFile,
  { skip = 0, asSent = false }: { skip?: number; asSent?: boolean } = {},
): AsyncGenerator<ReviewedRow> {
  const { id, plan, settings } = stored;
  let toSkip = skip;
  for (const [index, table] of plan.tables.entries()) {
    const readRow = isinColumnOf(table) >= 0 ? rowReader(plan, table, settings) : undefined;
    for await (const batch of source.tables[index]?.batches() ?? []) {
      const rows = batch.slice(toSkip).map((row) => ({ row, read: readRow?.(row) }));
      toSkip = Math.max(0, toSkip - batch.length);
      const judged = await judgeAll(
        store,
        id,
        rows.flatMap(({ read }) => read?.isin ?? []),
        asSent,
      );
      for (const { row, read } of rows) {
        const reviewed = reviewRow(plan, table, row, read, judged.get(read?.isin ?? ''));
        if (read?.isin && reviewed.isin && asSent)
          reviewed.findings = faultsOfRow(read.contributions(), reviewed.findings);
        if (read?.isin && !reviewed.isin) reviewed.findings = unknownToFirm(plan, read.contributions());
        yield reviewed;
      }
    }
  }
}
