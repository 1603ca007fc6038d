/** What an import did when it ran. */
export interface ImportCounts {
  rows: number;
  rejectedRows: number;
  isins: number;
  /** ISINs that had no record in the import's standard. */
  added: number;
  /** Empty cells that got a value. An import that last ran in 0.1.0 counts them among the changed. */
  valuesFilled?: number;
  valuesChanged: number;
  valuesCleared: number;
  /** ISINs whose rows were older than their records, and so not applied. */
  older: number;
}

export const noCounts = (rows = 0): ImportCounts => ({
  rows,
  rejectedRows: 0,
  isins: 0,
  added: 0,
  valuesFilled: 0,
  valuesChanged: 0,
  valuesCleared: 0,
  older: 0,
});
