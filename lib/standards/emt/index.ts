import { fromTable, type Table } from '../table';
import type { Standard } from '../types';
import { checks } from './checks';
import { dating } from './dates';
import table from './emt-4.2.json';
import { conventions } from './exports';
import { headers } from './headers';
import { sharedFacts } from './shared-facts';
import { traits } from './traits';
import { values } from './values';
import { versions } from './versions';

export const emt: Standard = {
  ...traits,
  ...fromTable(traits.id, table as Table, ['Y', 'N']),
  sampleFile: 'emt.csv',
  checks,
  sharedFacts,
  headers,
  values,
  dating,
  exports: conventions,
  versions,
  keyFacts: [
    { fact: 'manager', id: '00070' },
    { fact: 'currency', id: '00040' },
    { fact: 'risk_class', id: '04010' },
    { fact: 'risk_class', id: '04020', standIn: 'SRRI' },
    { fact: 'ongoing_costs', id: '07100' },
    { fact: 'data_date', id: '00050' },
  ],
  roles: {
    isin: '00010',
    names: ['00030'],
    referenceDates: ['00050'],
    switches: ['00006', '00007', '00008'],
    // A new share class has no ex-post costs yet.
    startSwitches: ['00006', '00007'],
    version: { id: '00001', value: 'V4.2', keep: [] },
    generatedAt: '00005',
    identifierType: '00020',
    quotation: '00096',
    periodSection: 'costs_ex_post',
  },
};
