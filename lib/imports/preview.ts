import type { Actor } from '@/lib/accounts/authorize';
import type { ImportPreview } from '@/lib/contract/endpoints/audit';
import { fieldInfoOf } from '@/lib/share-classes/views/fields';
import { findingView } from '@/lib/share-classes/views/findings';
import { fieldNamed } from '@/lib/standards/fields';
import { readImport } from './open-import';
import { loadOriginal } from './original';
import type { PreviewQuery } from './review/preview';
import { hasManyColumns } from './views/listed-columns';

export function importPreview(actor: Actor, id: string, query: PreviewQuery): Promise<ImportPreview> {
  return readImport(actor, id, async ({ tx, row, tasks }) => {
    const { rows, total } = await tasks.preview(await loadOriginal(tx, row), row, query);
    const wanted = hasManyColumns(row.plan) ? new Set(rows.map(({ table }) => table)) : undefined;
    return {
      total,
      tables: row.plan.tables.map(({ sheet, columns }, table) => ({
        sheet,
        columns: (wanted && !wanted.has(table) ? [] : columns).map(({ name, letter, mapping, fact }) => ({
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
