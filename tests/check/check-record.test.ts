import { describe, expect, it } from 'vitest';
import { checkRecord } from '@/lib/check/check-record';
import { addTo, emptyTally } from '@/lib/check/scores';
import type { Flag, FundRecord } from '@/lib/record/types';
import { shareClassOf, soundRecord, TODAY } from '../support/sound-records';

const HELD: Flag = { state: 'held', rule: 'held.implausible', message: '35% is a lot.', text: '0.35', value: '0.35' };
const INVALID: Flag = { state: 'invalid', rule: 'invalid.list', message: 'Not in the list.', text: 'X' };

function check(record: FundRecord, closedFrom: string | null = null, today = TODAY) {
  const tally = emptyTally();
  const shareClass = { ...shareClassOf(record), closedFrom };
  const verdict = checkRecord(shareClass, record.standard, today, (dimension, _, passed) =>
    addTo(tally, dimension, passed),
  );
  return { ...verdict, tally, found: verdict.findings.map(({ rule, fieldId }) => `${rule} ${fieldId}`) };
}

it('leaves the record as it was, although its row has more cells and another version', () => {
  const record = soundRecord('emt', { '00001': 'V3', '00006': null });
  const before = JSON.stringify(record);
  check(record);
  expect(JSON.stringify(record)).toBe(before);
});

describe('flagged cells', () => {
  it.each([
    [HELD, 'warning'],
    [INVALID, 'error'],
  ])('block Ready, and count as present but not as valid', (flag, severity) => {
    const { findings, ready, blockers, tally } = check(
      soundRecord('emt', { '07100': null }, { flagged: { '07100': flag } }),
    );
    expect(findings).toEqual([{ rule: flag.rule, severity, standard: 'emt', fieldId: '07100', message: flag.message }]);
    expect([ready, blockers]).toEqual([false, ['07100']]);
    expect(tally.completeness.passed).toBe(tally.completeness.total);
    expect(tally.accuracy.passed).toBe(tally.accuracy.total - 1);
  });

  it('leave the conditions that depend on them undecided', () => {
    const switchOnly = soundRecord('emt', { '00008': null }, { flagged: { '00008': INVALID } });
    expect(check(switchOnly).found).toEqual(['invalid.list 00008']);
    const autocall = soundRecord('ept', { '00110': null, '02010': null }, { flagged: { '00110': INVALID } });
    expect(check(autocall).found).toEqual(['invalid.list 00110']);
  });

  it('do not matter where the product fills the cell', () => {
    expect(check(soundRecord('emt', {}, { flagged: { '00001': INVALID, '00005': INVALID } })).ready).toBe(true);
  });
});

describe('an EPT in two languages', () => {
  const linked = {
    '02185': 'Y',
    '02210': '10',
    '02200': 'https://tern.example/s',
    '02190(eng)': 'https://tern.example/p',
  };
  const one = soundRecord('ept', { ...linked, '01140': null });
  const two = soundRecord('ept', { ...linked, '01140': null, '00120(deu)': 'deu' });

  it('reports a shared gap once, and a missing translation under its language', () => {
    expect(check(two).found).toEqual(['required.missing 01140', 'required.missing 02190(deu)']);
  });

  it('counts only the translated cells twice', () => {
    expect(check(two).tally.completeness.total).toBe(check(one).tally.completeness.total + 3);
    expect(check(two).tally.consistency).toEqual(check(one).tally.consistency);
  });
});

describe('a closed share class', () => {
  it('needs only the ex-post costs of its EMT, and does not go stale', () => {
    const record = soundRecord('emt', { '07100': null, '01010': null, '00050': '2024-06-30' });
    expect(check(record, '2026-12-16')).toMatchObject({ ready: false, oldestDate: '2024-06-30' });
    expect(check(record, TODAY)).toMatchObject({ ready: true, oldestDate: null, findings: [] });
  });

  it('has no EPT', () => {
    expect(check(soundRecord('ept', { '01090': null }), TODAY)).toMatchObject({ ready: false, findings: [] });
  });
});

it('is not Ready without a record', () => {
  expect(checkRecord(shareClassOf(soundRecord('emt')), 'ept', TODAY).ready).toBe(false);
});

it.each(['2001-01-01', '2099-01-01'])('is as Ready on %s as today', (day) => {
  const uk = { '09030': 'Y', '09040': 'N', '09070': 'A', '09090': '2026-06-30', '09100': '2027-06-30' };
  const { ready, findings } = check(soundRecord('emt', uk), null, day);
  expect([ready, findings.length > 0]).toEqual([true, true]);
});

it.each([
  [{ '07120': '0.003' }, 'Management Fee (1.2%) plus Distribution Fee (0.3%) is above Gross Ongoing Costs (1.45%).'],
  [{ '00040': null }, 'Currency is empty, although it is required.'],
  [
    { '07130': null },
    'Transaction Costs Ex Ante is empty, although it is required when EMT Data Reporting Ex Ante is Y and Product Type is U.',
  ],
])('says what is wrong, with the values concerned', (changes, message) => {
  expect(check(soundRecord('emt', changes)).findings.map((found) => found.message)).toEqual([message]);
});

it("does not show a structured security's amounts as percentages", () => {
  const { findings } = check(soundRecord('emt', { '00060': 'S', '07100': '1.5', '07110': '2' }));
  expect(findings.find(({ rule }) => rule === 'emt.cost_parts')?.message).toBe(
    'Management Fee (2) is above Gross Ongoing Costs (1.5).',
  );
});
