import type { Actor } from '@/lib/accounts/authorize';
import type { ImportPreview } from '@/lib/http/endpoints/audit';
import type { PreviewQuery } from '@/lib/pipeline/review/preview';
import { fieldNamed } from '@/lib/standards/fields';
import { fieldInfoOf } from '../views/fields';
import { findingView } from '../views/findings';
import { loadOriginal } from './original';
import { readImport } from './workbench';

export function importPreview(actor: Actor, id: string, query: PreviewQuery): Promise<ImportPreview> {
  return readImport(actor, id, async ({ tx, row, jobs }) => {
    const { rows, total } = await jobs.preview(await loadOriginal(tx, row), row, query);
    return {
      total,
      tables: row.plan.tables.map(({ sheet, columns }) => ({
        sheet,
        columns: columns.map(({ name, letter, mapping, fact }) => ({
          name,
          letter,
          field: mapping.target && fieldInfoOf(mapping.target),
          page: fact?.page,
          quote: fact?.quote,
        })),
      })),
      rows: rows.map((reviewed) => ({
        ...reviewed,
        cells: reviewed.cells.map((cell) => ({ ...cell, field: cell.field && fieldNamed(cell.field).key })),
        findings: reviewed.findings.map(findingView),
      })),
    };
  });
}
