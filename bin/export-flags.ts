import { Option } from 'commander';

export interface ExportFlags {
  isins?: string;
  scope: string;
  version?: string;
  delimiter: string;
  headerStyle?: string;
  asOf?: string;
  period?: string;
  listings: string;
  unknown: string;
  privateColumns: boolean;
  producerName?: string;
  producerLei?: string;
  producerEmail?: string;
}

/** The API's export options, and the producer, which on a server is a setting of the firm. */
export const exportFlags = [
  new Option('--isins <list>', 'only these ISINs, separated by commas'),
  new Option('--scope <scope>', 'which ISINs to write').choices(['with_data', 'ready', 'all']).default('with_data'),
  new Option('--version <version>', "the standard's version, such as 4.0"),
  new Option('--delimiter <name>', 'for CSV').choices(['comma', 'semicolon', 'pipe']).default('comma'),
  new Option('--header-style <style>', 'two_row adds a row of names').choices(['code', 'two_row']),
  new Option('--as-of <date>', 'a later day than today, as YYYY-MM-DD'),
  new Option('--period <year>', 'the ex-post periods that end in this year, instead of the latest'),
  new Option('--listings <which>', 'all gives a row for each listing').choices(['primary', 'all']).default('primary'),
  new Option('--unknown <how>', 'ignore writes [IGNORE] for unknown values')
    .choices(['blank', 'ignore'])
    .default('blank'),
  new Option('--no-private-columns', 'drop the private columns'),
  new Option('--producer-name <name>', "replaces the files' producer"),
  new Option('--producer-lei <lei>', "the producer's LEI"),
  new Option('--producer-email <address>', "the producer's address"),
];
