import { LIMITS } from './limits';
import { Refusal } from './refusal';

const figure = (count: number): string => count.toLocaleString('en-US');

const BREACHES = {
  fileBytes: `is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`,
  archivedFiles: `goes over the limit of ${figure(LIMITS.archivedFiles)} zipped files in one upload`,
  rows: `has more than the limit of ${figure(LIMITS.rows)} rows`,
  columns: `has more than the limit of ${figure(LIMITS.columns)} columns`,
  cells: `has more than the limit of ${LIMITS.cells / 1e6} million cells`,
  workbookCells: `has more than the limit of ${LIMITS.workbookCells / 1e6} million cells in a workbook`,
  unzippedBytes: `is too large: it unpacks to more than the limit of ${LIMITS.unzippedBytes / 2 ** 30} GB unzipped`,
  sheetBytes: `is too large: one sheet unpacks to more than the limit of ${LIMITS.sheetBytes / 2 ** 20} MB`,
  tables: `has more than the limit of ${figure(LIMITS.tables)} tables`,
};

export const overLimit = (limit: keyof typeof BREACHES): Refusal =>
  new Refusal('over_limit', `The file ${BREACHES[limit]}. Split it into smaller files.`);

/** Excel's own width. A row may reach this far with blanks, and a sheet with funds across may fill it. */
export const SHEET_COLUMNS = 16_384;

/** Titles, headers and footnotes are not data rows, but cannot be told from them while counting. */
const OTHER_ROWS = 1_000;

/** Counts what a file holds while it is being read, so that one over a limit is refused before it fills memory. */
export class Tally {
  private rows = 0;
  private filled = 0;
  private area = 0;

  startSheet(): void {
    this.rows = 0;
  }

  /** A row with something in it; `width` reaches to its last filled cell. */
  addRow(width: number, times = 1): void {
    this.rows += times;
    this.area += width * times;
    if (width > SHEET_COLUMNS) throw overLimit('columns');
    if (this.rows > LIMITS.rows + OTHER_ROWS) throw overLimit('rows');
    if (this.area > LIMITS.cells) throw overLimit('cells');
  }

  addWorkbookRow(values: number, times = 1): void {
    this.addWorkbookCells(values * times);
    if (values > 0) this.addRow(values, times);
  }

  addWorkbookCells(count: number): void {
    this.filled += count;
    if (this.filled > LIMITS.workbookCells) throw overLimit('workbookCells');
  }
}
