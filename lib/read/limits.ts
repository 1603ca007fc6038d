export const LIMITS = {
  fileBytes: 100 * 1024 * 1024,
  filesPerRequest: 20,
  /** In all the ZIP archives of one upload together. */
  archivedFiles: 1_000,
  rows: 250_000,
  columns: 5_000,
  cells: 30_000_000,
  workbookCells: 8_000_000,
  unzippedBytes: 1024 * 1024 * 1024,
  /** A sheet is parsed as one string, and Node's strings end just short of 512 MB. */
  sheetBytes: 500 * 1024 * 1024,
  tables: 1_000,
  pdfPages: 500,
} as const;
