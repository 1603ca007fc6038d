import type { FieldRef } from '@/lib/contract/schemas/fields';
import { standardsOf } from '@/lib/exports/layouts/columns';
import type { AskedIsins, ExportContents, ExportForm } from '@/lib/exports/types';
import type { ShareClassSource } from '@/lib/exports/write-export';
import type { Values } from '@/lib/standards/conditions';
import { DATA_TYPE_OF, type Field, type StandardId } from '@/lib/standards/types';
import { type LayoutForm, layoutFileRows } from './layout-rows';
import { standardFileRows } from './standard-rows';

/** How one of a recipient's files is made. It is stored with each delivery. */
export type FileForm = ExportForm | LayoutForm;

export type See = (rows: Values[]) => void;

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

export const fileRows = (form: FileForm): FileRows =>
  'layout' in form ? layoutFileRows(form) : standardFileRows(form);

export const standardsIn = (form: FileForm): StandardId[] =>
  'layout' in form ? standardsOf(form.layout) : [form.standard];

/** It also takes a layout's own columns, which no standard lists. */
export const refOf = ({ standard, key, code, label }: Field): FieldRef => ({
  data_type: DATA_TYPE_OF[standard],
  key,
  code,
  label,
});
