import { fromTable, type Table } from '../table';
import type { Standard } from '../types';
import { documents } from './documents';
import table from './openfunds-2.10.json';
import { traits } from './traits';

export const openfunds: Standard = {
  ...traits,
  ...fromTable(traits.id, table as Table, ['yes', 'no']),
  sampleFile: 'fund-list.csv',
  documents,
  roles: {
    isin: 'OFST020000',
    names: ['OFST020060', 'OFST010020', 'OFST010110'],
    referenceDates: [],
    switches: [],
    domicile: 'OFST010010',
  },
};
