import type { Source } from '@/lib/read/source';
import type { Finding } from '@/lib/record/finding';
import { fieldOf } from '@/lib/standards/fields';
import type { RecordStore } from '@/lib/store/record-store';
import { type ImportOnFile, type ReviewedRow, reviewRows } from './rows';

export interface PreviewQuery {
  limit: number;
  offset: number;
  only?: 'findings';
  rule?: string;
  code?: string;
}

export interface Preview {
  rows: ReviewedRow[];
  total: number;
}

export async function previewRows(
  store: RecordStore,
  source: Source,
  stored: ImportOnFile,
  query: PreviewQuery,
): Promise<Preview> {
  const { limit, offset, only, rule, code } = query;
  const rows: ReviewedRow[] = [];
  if (!only && !rule && !code) {
    for await (const row of reviewRows(store, source, stored, { skip: offset })) if (rows.push(row) === limit) break;
    return { rows, total: stored.plan.tables.reduce((sum, table) => sum + table.rows, 0) };
  }

  const matches = (found: Finding): boolean =>
    (rule ? found.rule === rule : found.severity !== 'info') &&
    (!code || fieldOf(found.standard, found.fieldId).code === code);
  let total = 0;
  for await (const row of reviewRows(store, source, stored)) {
    if (row.findings.some(matches) && total++ >= offset && rows.length < limit) rows.push(row);
  }
  return { rows, total };
}
