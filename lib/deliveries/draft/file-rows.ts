import { exportLayout } from '@/lib/exports/export-layout';
import type { AskedIsins, ExportContents, ExportForm } from '@/lib/exports/types';
import { readExport, type ShareClassSource, writeExport } from '@/lib/exports/write-export';
import { groupOf } from '@/lib/record/groups';
import type { Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field, StandardId } from '@/lib/standards/types';

/** How one of a recipient's files is made. It is stored with each delivery. */
export type FileForm = ExportForm;

export const standardsIn = (form: FileForm): StandardId[] => [form.standard];

type See = (rows: Values[]) => void;

/** A file as rows of cells, so that it can be kept and compared. An ISIN's rows come together, and the ISINs in order. */
export interface FileRows {
  read(store: ShareClassSource, asked: AskedIsins, see: See): Promise<ExportContents>;
  write(
    store: ShareClassSource,
    asked: AskedIsins,
    write: (bytes: Uint8Array) => void,
    see: See,
  ): Promise<ExportContents>;
  isinOf(row: Values): string;
  /** What tells an ISIN's rows apart: a language, a period or a listing. */
  nameOf(row: Values): string;
  /** The field behind a cell. */
  field(id: string): Field;
  /** Whether the cell says something else about the same day, so that what it said before was wrong. */
  isCorrected(id: string, before: Values, after: Values): boolean;
}

export function fileRows(form: FileForm): FileRows {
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
      if (!isStated(before[id]) || (after[id] && !isStated(after[id]))) return false;
      if (fixed.some((cell) => cell.id === id) || id === exports?.closure?.statusId) return false;
      const { date = '', isScoped } = groupOf(standard, id);
      const dateOf = (row: Values): string | undefined => row[date] ?? row[general?.date ?? ''];
      return dateOf(before) === dateOf(after) && (!isScoped || nameOf(before) === nameOf(after));
    },
  };
}
