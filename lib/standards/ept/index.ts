import { fromTable, type Table } from '../table';
import type { Standard } from '../types';
import { checks } from './checks';
import { dating } from './dates';
import { documents } from './documents';
import table from './ept-2.1.json';
import { conventions } from './exports';
import { headers } from './headers';
import { sharedFacts } from './shared-facts';
import { traits } from './traits';
import { values } from './values';

export const ept: Standard = {
  ...traits,
  ...fromTable(traits.id, table as Table, ['Y', 'N']),
  sampleFile: 'ept.xlsx',
  documents,
  checks,
  sharedFacts,
  headers,
  values,
  dating,
  exports: conventions,
  keyFacts: [
    { fact: 'manager', id: '00010' },
    { fact: 'currency', id: '00060' },
    { fact: 'risk_class', id: '01090' },
    { fact: 'risk_class', id: '08170', standIn: 'SRRI' },
    { fact: 'ongoing_costs', id: '03060' },
    { fact: 'ongoing_costs', id: '08180' },
    { fact: 'data_date', id: '00070' },
    { fact: 'data_date', id: '08050' },
    { fact: 'data_date', id: '08150' },
  ],
  roles: {
    isin: '00030',
    names: ['00050'],
    referenceDates: ['00070', '08050', '08150'],
    switches: ['00006', '00007', '00008', '00009'],
    // The costs only: the narratives come from a KID.
    startSwitches: ['00007'],
    version: { id: '00001', value: 'V21', keep: ['V21UK'] },
    generatedAt: '00005',
    identifierType: '00040',
    language: '00120',
  },
};
