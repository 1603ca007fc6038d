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
  keyFacts: [
    { fact: 'manager', id: 'OFST001020' },
    { fact: 'manager', id: 'OFST001000', standIn: 'group' },
    { fact: 'currency', id: 'OFST020540' },
    { fact: 'currency', id: 'OFST010410', standIn: 'fund' },
    { fact: 'risk_class', id: 'OFST024000', standIn: 'SRRI' },
    { fact: 'ongoing_costs', id: 'OFST452200' },
    { fact: 'data_date', id: 'OFST452220', standIn: 'costs' },
  ],
  roles: {
    isin: 'OFST020000',
    names: ['OFST020060', 'OFST010020', 'OFST010110'],
    referenceDates: [],
    switches: [],
    domicile: 'OFST010010',
  },
};
