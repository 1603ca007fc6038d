import { exportLayout } from '@/lib/exports/export-layout';
import type { ExportForm } from '@/lib/exports/types';
import { readExport, writeExport } from '@/lib/exports/write-export';
import { groupOf } from '@/lib/record/groups';
import type { Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { FileRows, See } from './file-rows';

export function standardFileRows(form: ExportForm): FileRows {
  const { standard } = form;
  const { roles, dating, exports } = STANDARDS[standard];
  const fixed = exportLayout(form, new Map(), new Date()).columns.flatMap(({ field: { id }, fixed: value }) =>
    value === undefined ? [] : { id, value: id === roles.generatedAt ? '' : value },
  );
  /** With the cells that the writer fills, but for the time of writing, which differs in every file. */
  const asWritten =
    (see: See): See =>
    (rows) => {
      for (const row of rows) for (const { id, value } of fixed) row[id] = value;
      see(rows);
    };
  const isStated = (value?: string): boolean => Boolean(value) && value !== exports?.marks?.ignore;
  const { general, rowScope } = dating;
  const dateOf = (row: Values, date: string): string | undefined => row[date] ?? row[general?.date ?? ''];
  const nameOf = (row: Values): string =>
    [
      row[roles.language ?? ''],
      rowScope?.namedBy.map((id) => row[id]).find(Boolean),
      row[rowScope?.distinguishedBy ?? ''],
    ]
      .filter(Boolean)
      .join(' ');

  return {
    read: (store, asked, see) => readExport(store, asked, form, asWritten(see)),
    write: (store, asked, write, see) => writeExport(store, asked, form, write, asWritten(see)),
    isinOf: (row) => row[roles.isin] as string,
    nameOf,
    field: (id) => fieldOf(standard, id),
    isCorrected(id, before, after) {
      const { date = '', isScoped } = groupOf(standard, id);
      if (dateOf(before, date) !== dateOf(after, date) || (isScoped && nameOf(before) !== nameOf(after))) return false;
      if (!isStated(before[id]) || (after[id] && !isStated(after[id]))) return false;
      return id !== exports?.closure?.statusId && !fixed.some((cell) => cell.id === id);
    },
  };
}
