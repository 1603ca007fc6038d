import type { Values } from '@/lib/standards/conditions';
import type { Field } from '@/lib/standards/types';
import type { Notation } from './notation';

export const DELIMITERS = { comma: ',', semicolon: ';', pipe: '|', ',': ',', ';': ';', '|': '|' } as const;
export type Delimiter = (typeof DELIMITERS)[keyof typeof DELIMITERS];

/** Writes one file piece by piece. Each call gives the next bytes, which may be none. */
export interface ExportWriter {
  start(): Uint8Array;
  add(rows: Values[]): Uint8Array;
  finish(): Uint8Array;
}

export interface Column {
  field: Field;
  /** What every row has here, whatever its record says. */
  fixed?: string;
  /** What a row without an entry has here. An entry of '' stays blank. */
  fallback?: string;
}

/** What a file holds apart from its rows. */
export interface Layout {
  /** The name of a workbook's sheet. */
  title: string;
  columns: Column[];
  /** The field by which a message names a row. */
  isinId: string;
  headerRows: string[][];
  notation?: Notation;
}
