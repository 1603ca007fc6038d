import type { ExportFormat, ExportOptions, LeftOut, Producer } from '@/lib/contract/endpoints/exports';
import type { StandardId } from '@/lib/standards/types';

/** One file, but for its ISINs: the API's options with their defaults filled in, and the firm's producer. */
export interface ExportForm extends Omit<ExportOptions, 'isins' | 'selection'> {
  standard: StandardId;
  format: ExportFormat;
  producer?: Producer | null;
}

/** The options that decide which rows a share class has. */
export type RowForm = Pick<ExportForm, 'standard' | 'version' | 'period' | 'listings'>;

export interface AskedIsins {
  /** In the order of the file's rows. */
  isins: string[];
  /** Those known to be Ready for this form, which saves checking them. */
  ready?: string[];
}

/** What a file holds, and what it does not. */
export interface ExportContents {
  isins: number;
  rows: number;
  leftOut: LeftOut[];
  /** Cells that are held or invalid, or whose list of values a pipe file cannot carry. */
  withheld: number;
  /** Values in a section or a market that their row does not report. */
  switchedOff: number;
  /** Texts in a pipe file whose line breaks and pipes became spaces. */
  flattened: number;
  /** The names in the producer cells. */
  producers: string[];
}
