import { describe, expect, it } from 'vitest';
import { checkRecord } from '@/lib/check/check-record';
import type { FundRecord } from '@/lib/record/types';
import type { StandardId } from '@/lib/standards/types';
import { type Changes, shareClassOf, soundRecord, TODAY } from '../support/sound-records';

function disagreements(standard: StandardId, ...records: FundRecord[]) {
  const { findings } = checkRecord(shareClassOf(...records), standard, TODAY);
  return findings.filter(({ rule }) => rule.endsWith('.disagree') || rule.endsWith('.disagrees'));
}

describe('standards.disagree', () => {
  const againstTheOthers = (emt: Changes) =>
    disagreements('emt', soundRecord('emt', emt), soundRecord('ept'), soundRecord('openfunds')).map((f) => f.fieldId);

  it.each<[string, string]>([
    ['00040', 'USD'],
    ['04010', '3'],
    ['00070', 'Petrel Asset Management S.A.'],
    ['05080', '3'],
    ['05080', 'V'],
    ['07100', '0.021'],
    ['07020', '0.03'],
    ['00045', 'Y'],
    ['00065', '2035-06-30'],
  ])('fires when EMT %s is %s', (id, value) => {
    expect(againstTheOthers({ [id]: value })).toEqual([id]);
  });

  it.each<Changes>([
    {},
    { '00030': 'TERN GLB EQ A' },
    { '00070': 'TERN FUND MANAGEMENT SA' },
    { '05080': 'M' },
    { '07100': '0.0147' },
    { '07100': '0.016', '07160': '2026-01-02' },
    { '07130': '0.004' },
    { '04020': '6' },
    { '00065': '9999-12-31' },
    { '00060': 'S', '07100': '14.5', '07020': '2' },
  ])('is quiet for an EMT with %j', (changes) => {
    expect(againstTheOthers(changes)).toEqual([]);
  });

  it('translates codes, and lets a fund and its share class differ in currency', () => {
    const list = (policy: string) => soundRecord('openfunds', { OFST020400: policy, OFST010410: 'USD' });
    expect(disagreements('openfunds', list('distributing'), soundRecord('emt'))).toMatchObject([
      { fieldId: 'OFST020400' },
    ]);
    expect(disagreements('openfunds', list('accumulating'), soundRecord('emt'))).toEqual([]);
  });

  it('warns on both records and leaves them Ready', () => {
    const shareClass = shareClassOf(soundRecord('emt', { '00040': 'USD' }), soundRecord('ept'));
    expect(checkRecord(shareClass, 'emt', TODAY).ready).toBe(true);
    expect(checkRecord(shareClass, 'ept', TODAY)).toMatchObject({
      ready: true,
      findings: [{ severity: 'warning', message: 'Currency: your EPT says EUR, but your EMT says USD.' }],
    });
  });
});

describe('document.disagrees', () => {
  const withKid = (id: string, value: string, changes: Changes = {}, rest: Partial<FundRecord> = {}) =>
    soundRecord('ept', changes, { printed: { [id]: { document: 'KID', value, rounding: '0.0005' } }, ...rest });

  it('names both sources', () => {
    expect(disagreements('ept', withKid('01090', '3'))).toMatchObject([
      { rule: 'document.disagrees', message: 'SRI: the KID says 3, but your EPT says 4.' },
    ]);
  });

  it('allows for the printed rounding, and no more', () => {
    expect(disagreements('ept', withKid('03060', '0.015'))).toEqual([]);
    expect(disagreements('ept', withKid('03060', '0.015', { '03060': '0.01449' }))).toHaveLength(1);
  });

  it('compares scenarios only where no entry cost separates them', () => {
    expect(disagreements('ept', withKid('02040', '0.02'))).toHaveLength(1);
    const afterEntryCost = { entryCost: '0.03', years: '1' };
    const printed = { '02040': { document: 'KID', value: '0.02', rounding: '0.0005', afterEntryCost } };
    expect(disagreements('ept', soundRecord('ept', { '03010': '0.03' }, { printed }))).toEqual([]);
  });

  it("compares with the other standards' records, unless they too came from a document", () => {
    const kid = withKid('01090', '3', { '01090': '3' }, { fromDocument: ['01090'] });
    for (const standard of ['emt', 'ept'] as const) {
      expect(disagreements(standard, kid, soundRecord('emt'))).toMatchObject([{ rule: 'document.disagrees' }]);
      expect(disagreements(standard, kid, soundRecord('emt', {}, { fromDocument: ['04010'] }))).toEqual([]);
    }
  });
});

describe('costs in the EMT and the EPT', () => {
  const rulesFor = (emt: Changes, ept: Changes, printed = {}) => {
    const costs = { '07100': '0.015', '07130': '0.001', '07140': '0', '07160': '2026-09-30', ...emt };
    const kid = { '03060': '0.015', '03080': '0.001', '03095': '0', '00070': '2026-10-31', ...ept };
    const shareClass = shareClassOf(soundRecord('emt', costs), { ...soundRecord('ept', kid), printed });
    const { findings } = checkRecord(shareClass, 'emt', TODAY);
    return findings.filter(({ fieldId }) => fieldId === '07100').map(({ rule }) => rule);
  };

  it('may differ by little more than their rounding where the dates are close', () => {
    expect(rulesFor({}, { '03060': '0.018' })).toEqual(['standards.disagree', 'standards.sum']);
    expect(rulesFor({ '07100': '0.0154' }, {})).toEqual([]);
    expect(rulesFor({}, { '03060': '0.018', '00070': '2026-02-01' })).toEqual([]);
  });

  it("are also compared in their sum, the KID's too", () => {
    expect(rulesFor({ '07130': '0.005' }, {})).toEqual(['standards.sum']);
    const fact = (value: string) => ({ document: 'KID', value });
    const printed = { '00070': fact('2026-10-31'), '03060': fact('0.015'), '03080': fact('0.005') };
    expect(rulesFor({}, {}, printed)).toEqual(['standards.sum']);
  });
});
