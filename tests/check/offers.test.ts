import { expect, it } from 'vitest';
import { needsRiskSystem, offersFor } from '@/lib/check/offers';
import type { FundRecord } from '@/lib/record/types';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import { shareClassOf, soundRecord } from '../support/sound-records';

const offered = (standard: StandardId, ...records: FundRecord[]) =>
  Object.fromEntries(offersFor(shareClassOf(...records), standard).map(({ fieldId, value }) => [fieldId, value]));

it('offers translated values for a record that does not exist yet', () => {
  const list = soundRecord('openfunds', { OFST020400: 'distributing' });
  expect(offered('emt', list)).toEqual({
    '00030': 'Tern Global Equity A EUR',
    '00040': 'EUR',
    '00047': 'Y',
    '00070': 'Tern Fund Management S.A.',
    '07100': '0.0145',
    '07110': '0.012',
  });
});

it("follows links backwards, but makes no share class's fact a fund's", () => {
  const values = offered('openfunds', soundRecord('ept'));
  expect(values).toMatchObject({ OFST020540: 'EUR', OFST020300: 'daily', OFST001000: 'Tern' });
  expect(values).not.toHaveProperty('OFST010410');
  expect(values).not.toHaveProperty('OFST010020');
});

it('prefers an exact link to a related one', () => {
  const list = soundRecord('openfunds', { OFST020540: null, OFST010410: 'USD' });
  expect(offersFor(shareClassOf(list, soundRecord('emt')), 'ept')).toContainEqual({
    fieldId: '00060',
    value: 'EUR',
    from: { standard: 'emt', id: '00040' },
    relation: 'same',
  });
});

it('offers nothing for a filled or flagged field, or in a section that is switched off', () => {
  const flagged = { '00040': { state: 'invalid', rule: 'invalid.list', message: '', text: 'EUU' } } as const;
  const emt = soundRecord('emt', { '00040': null, '00007': 'N', '07100': null, '04010': null }, { flagged });
  expect(offered('emt', emt, soundRecord('ept'))).toEqual({ '04010': '4' });
});

it('offers no value that the field would refuse or misread', () => {
  const note = soundRecord('emt', { '00060': 'S', '07100': '14.5', '05080': 'L' });
  expect(Object.keys(offered('ept', note))).not.toEqual(expect.arrayContaining([expect.stringMatching(/03060|01120/)]));
  expect(offered('emt', soundRecord('openfunds', { OFST020540: 'GBX' }))).not.toHaveProperty('00040');
  expect(offered('emt', soundRecord('openfunds', { OFST020060: 'x'.repeat(256) }))).not.toHaveProperty('00030');
});

it('counts the VEV and the risk classes among what only a risk system supplies', () => {
  expect(STANDARDS.ept.fields.filter(needsRiskSystem).map(({ label }) => label)).toEqual(
    expect.arrayContaining(['VEV Reference', 'MRM', 'CRM']),
  );
});
