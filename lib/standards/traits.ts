/** What pages need to know about a standard. It goes to the browser, so it holds no field table, vocabulary or rule. */
export interface Traits {
  id: string;
  /** What the API calls its data: `emt_data`. */
  dataType: string;
  /** The property of a coverage row that says whether the ISIN is Ready: `emt_ready`. */
  readyFlag: string;
  /** Its data, on a tab or over a column: "Static Data". */
  dataName: string;
  /** Its data, inside a sentence: "static data". */
  recordName: string;
  /** With its version, among the exports: "EMT 4.2". */
  exportName: string;
  /** Among the data types of an upload: "FinDatEx EMT 4.2". */
  uploadName: string;
  /** A template has fixed columns that all go out, and can be started from what other standards know. */
  isTemplate: boolean;
  /** Pages leave it out of their columns, tabs and choices until the firm has begun a record in it. */
  isListedOnceUsed?: boolean;
  /** Its place among the readiness columns of a list of ISINs. */
  coverageColumn: number;
  /** What closing a share class does to its export. It completes "This share class is closed, so ...". */
  whenClosed?: string;
  /** A closed share class has no row in its file. */
  dropsClosed?: boolean;
  /** If a file has one row for each language: the key of the field that names it. */
  languageKey?: string;
  /** The titles of the sections whose values are usually the same for all of a firm's share classes. */
  firmWideSections?: RegExp;
  /** The keys of the fields that the dialog for the firm's defaults suggests. */
  suggestedDefaults?: readonly string[];
}
