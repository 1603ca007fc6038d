import { fromTable, type Table } from '../table';
import type { Standard } from '../types';
import { checks } from './checks';
import { dating } from './dates';
import { documents } from './documents';
import { conventions } from './exports';
import { headers } from './headers';
import table from './openfunds-2.10.json';
import { traits } from './traits';
import { values } from './values';

export const openfunds: Standard = {
  ...traits,
  ...fromTable(traits.id, table as Table, ['yes', 'no']),
  sampleFile: 'fund-list.csv',
  documents,
  checks,
  sharedFacts: { manufacturer: 'OFST001020' },
  plainNames: ['isin', 'fund_name', 'fund_domicile', 'fund_currency', 'launch_date', 'fund_group_name'],
  privateId: /^OFST9\d{5}$/i,
  // The narrow layout writes 00 for the country, and names it in another column.
  countryId: /^(OFST6\d{3})(?:([A-Z]{2})|00)$/i,
  headers,
  values,
  dating,
  exports: conventions,
  roles: {
    isin: 'OFST020000',
    names: ['OFST020060', 'OFST010020', 'OFST010110'],
    referenceDates: [],
    switches: [],
    domicile: 'OFST010010',
  },
};
