import type { SourceColumn } from './source';

/** The header of a column that only the product's own request sheets have. */
export const REQUEST_MARKER = 'Data Hub request';

export const isRequestSheet = (columns: Pick<SourceColumn, 'headerRows'>[]): boolean =>
  columns.some(({ headerRows }) => headerRows.includes(REQUEST_MARKER));
