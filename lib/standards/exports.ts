/** How a standard's files go out, beyond its columns. */
export interface ExportConventions {
  /** The cells that say who made the file. */
  producer?: { name: string; lei?: string; email?: string };
  /** Set if a recipient erases what a file leaves blank: what to write to keep its value, and for "does not apply". */
  marks?: { ignore: string; notApplicable: string };
  /** How a row says that its share class is closed, and since when. */
  closure?: { statusId: string; status: string; dateId: string };
}

/** One of the versions in which a standard's records can go out. */
export interface VersionDifference {
  name: string;
  /** What its version cell holds. */
  cell: string;
  /** The sections that only later versions have. */
  lacks: string[];
}
