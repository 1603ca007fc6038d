import { fromTable, type Table } from '../table';
import type { Standard } from '../types';
import { checksOf } from './checks';
import table from './eet-1.1.3.json';
import { headers } from './headers';
import { sharedFacts } from './shared-facts';
import { traits } from './traits';
import { values } from './values';

const facts = fromTable(traits.id, table as Table, ['Y', 'N']);

export const eet: Standard = {
  ...traits,
  ...facts,
  checks: checksOf(facts.fields),
  sharedFacts,
  headers,
  values,
  dating: {
    general: { title: 'General data', date: '10040' },
    groups: [
      {
        title: 'Adverse impacts',
        date: '30010',
        sections: facts.sections.map(({ id }) => id).filter((id) => id.startsWith('pai_')),
        fields: ['70010'],
      },
    ],
  },
  exports: { producer: { name: '00020', lei: '00030', email: '00040' } },
  keyFacts: [
    { fact: 'manager', id: '10000' },
    { fact: 'currency', id: '20030' },
    { fact: 'data_date', id: '10040' },
  ],
  roles: {
    isin: '20000',
    names: ['20020'],
    referenceDates: ['10040'],
    // 00060 to 00100 name the purposes that a row serves. They decide what is required, but switch no section off.
    switches: [],
    version: { id: '00010', value: 'V1.1.3', keep: [] },
    generatedAt: '00050',
    identifierType: '20010',
  },
};
