import type { SourceColumn } from './source';

/** The header of a column that only the product's own request sheets have. */
export const REQUEST_MARKER = 'Data Hub request';

/** The sheet that explains a request's fields. Nobody needs telling that it has no funds. */
export const REQUEST_GUIDE = 'Allowed values';

export const isRequestSheet = (columns: Pick<SourceColumn, 'headerRows'>[]): boolean =>
  columns.some(({ headerRows }) => headerRows.includes(REQUEST_MARKER));
