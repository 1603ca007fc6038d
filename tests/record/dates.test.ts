import { describe, expect, it } from 'vitest';
import { conflictsOf } from '@/lib/record/conflicts';
import { editSource } from '@/lib/record/contribution';
import { fold, recordAsOf } from '@/lib/record/fold';
import { lineageOf } from '@/lib/record/lineage';
import { selectRecords } from '@/lib/record/select';
import { upgradeShareClass } from '@/lib/record/upgrade';
import { fieldOf } from '@/lib/standards/fields';
import { edit, folded, from, history, ISIN, pdf, row, type Sent, TODAY } from './contributions';

const emt = (cells: Record<string, string>, more = {}) => row('emt', cells, more);
const openfunds = (cells: Record<string, string>) => row('openfunds', cells);

const dated = (date: string, sri: string) => from('sender:Admin', emt({ '00050': date, '01000': date, '04010': sri }));
const list = (sri: string, more = {}) => from('layout:2', emt({ '04010': sri }), more);

const open = (...steps: Sent[]) =>
  conflictsOf(folded(...steps)).map(({ id, kept, offered }) => [id, kept.value, offered.value]);

function settled(take: 'kept' | 'offered', ...steps: Sent[]) {
  const settles = conflictsOf(folded(...steps)).map(({ key }) => ({ key, take }));
  return [...steps, edit('emt', {}, { settles })];
}

const selected = (record, choice, ...ids: string[]) =>
  selectRecords({ isin: ISIN, closedFrom: null, records: { [record.standard]: record } }, record.standard, {
    asOf: TODAY,
    ...choice,
  }).map(({ values }) => ids.map((id) => values[id]));

describe('who wins', () => {
  it('an undated value from another source becomes a conflict', () => {
    const steps = [dated('2026-11-30', '4'), list('6')];
    expect([folded(...steps).values['04010'], open(...steps)]).toEqual(['4', [['04010', '4', '6']]]);
  });

  it('a dated value replaces an undated one, with a conflict only if its date is before that upload', () => {
    expect(open(list('6'), dated('2026-11-30', '4'))).toEqual([['04010', '4', '6']]);
    expect(open(list('6', { day: '2026-11-01' }), dated('2026-11-30', '4'))).toEqual([]);
  });

  it('a dated blank is a dated value', () => {
    expect(open(dated('2026-11-30', ''), list('6'))).toEqual([['04010', '', '6']]);
    expect(folded(dated('2026-11-30', ''), dated('2026-10-31', '4')).values['04010']).toBeUndefined();
  });

  it('each section goes by its own date, and by the general date where it has none', () => {
    const first = emt({ '00050': '2026-10-31', '00030': 'Old', '07160': '2026-09-30', '07100': '0.016' });
    const next = { '00050': '2026-11-30', '00030': 'New', '07100': '0.019' };
    expect(folded(first, emt({ ...next, '07160': '2026-01-31' })).values).toMatchObject({
      '00030': 'New',
      '07100': '0.016',
      '07160': '2026-09-30',
    });
    expect(folded(first, emt(next)).values).toMatchObject({ '07100': '0.019', '07160': '2026-11-30' });
  });

  it('between undated values the later wins, unless the first sender ranks higher', () => {
    const first = from('sender:Risk', emt({ '04010': '3' }));
    expect(folded(first, list('6')).values['04010']).toBe('6');
    expect(open(first, list('6', { yieldsTo: ['sender:Risk'] }))).toEqual([['04010', '3', '6']]);
  });

  it("a source's undated update goes out under its day, which holds no file back", () => {
    const steps = [dated('2026-10-31', '4'), from('sender:Admin', emt({ '04010': '5' }))];
    expect(folded(...steps).values).toMatchObject({ '04010': '5', '01000': TODAY });
    expect(folded(...steps, dated('2026-09-30', '2')).values).toMatchObject({ '04010': '5', '01000': TODAY });
    expect(folded(...steps, dated('2026-11-30', '3')).values).toMatchObject({ '04010': '3', '01000': '2026-11-30' });
  });

  it('a column mapped to a further field applies, and outlives files that repeat themselves', () => {
    const steps = [dated('2026-10-31', '4'), list('6', { chosen: [{ standard: 'emt', id: '04010' }] })];
    expect(folded(...steps, dated('2026-11-30', '4')).values).toMatchObject({ '04010': '6', '01000': TODAY });
    expect(open(...steps, dated('2026-11-30', '4'))).toEqual([]);
    expect(folded(...steps, dated('2026-11-30', '5')).values['04010']).toBe('5');
  });

  it("a request sheet's answer is a correction", () => {
    const answer = from('layout:3', emt({ '04010': '5' }, { answer: true }));
    expect(folded(dated('2026-10-31', ''), answer).values).toMatchObject({ '04010': '5', '01000': '2026-10-31' });
  });

  it('a corrected date no longer holds files back', () => {
    const steps = [dated('2026-12-01', '4'), edit('emt', { '01000': '2026-01-12', '00050': '2026-01-12' })];
    expect(folded(...steps, dated('2026-02-28', '5')).values).toMatchObject({ '04010': '5', '01000': '2026-02-28' });
  });

  it("an unreported section's zeros go when an older file reports it", () => {
    const off = emt({ '00050': '2026-11-30', '00007': 'N', '07100': '0', '07130': '0' });
    const { values } = folded(off, emt({ '00050': '2026-10-31', '00007': 'Y', '07100': '0.015' }));
    expect(values).toEqual({ '00050': '2026-11-30', '00007': 'Y', '07100': '0.015' });
  });
});

describe('a settled conflict', () => {
  const steps = [dated('2026-10-31', '4'), list('6')];

  it.each(['kept', 'offered'] as const)('stays settled for the %s value while both repeat themselves', (take) => {
    const later = [...settled(take, ...steps), list('6'), dated('2026-11-30', '4'), list('6')];
    expect([folded(...later).values['04010'], open(...later)]).toEqual([take === 'kept' ? '4' : '6', []]);
  });

  it('opens again when either side says something new', () => {
    expect(open(...settled('kept', ...steps), list('7'))).toEqual([['04010', '4', '7']]);
    expect(open(...settled('kept', ...steps), dated('2026-11-30', '5'), list('6'))).toEqual([['04010', '5', '6']]);
  });

  it('takes the day of the undated upload along', () => {
    expect(folded(...settled('offered', ...steps)).values['01000']).toBe(TODAY);
  });

  it('changes nothing once the offering import is undone', () => {
    const [first, , settlement] = settled('offered', ...steps);
    expect(folded(first, settlement).values['04010']).toBe('4');
  });

  it('is also what an edit makes of it', () => {
    expect(open(...steps, edit('emt', { '04010': '5' }), list('6'))).toEqual([]);
  });
});

describe('a future date', () => {
  const ahead = dated('2027-01-01', '2');

  it('waits, and holds no correction back', () => {
    const record = folded(dated('2026-10-31', '4'), ahead, dated('2026-11-30', '5'));
    expect(record.values).toMatchObject({ '04010': '5', '01000': '2026-11-30' });
    expect(recordAsOf(record, '2027-01-01').values).toMatchObject({ '04010': '2', '01000': '2027-01-01' });
  });

  it('is used where the record has nothing in its group, until something comes', () => {
    const early = emt({ '00050': '2027-01-01', '01000': '2027-01-01', '04010': '2', '04020': '3' });
    expect(folded(early, edit('emt', { '04030': 'L' })).values).toMatchObject({ '04010': '2', '04030': 'L' });
    expect(folded(early, dated('2026-11-30', '5')).values).toEqual(folded(dated('2026-11-30', '5')).values);
  });

  it('does not pile up when its file is sent again', () => {
    expect(folded(ahead, ahead, ahead).pending).toHaveLength(folded(ahead).pending?.length ?? -1);
  });

  it('makes an edit a change that takes the date along, and outlives a file that repeats the old value', () => {
    const change = edit('emt', { '04010': '3' }, { effectiveFrom: '2027-01-01' });
    const steps = [dated('2026-10-31', '4'), change];
    expect(folded(...steps).values).toMatchObject({ '04010': '4', '01000': '2026-10-31' });
    const late = from('sender:Admin', emt({ '01000': '2026-12-31', '04010': '4' }), { day: '2027-01-05' });
    expect(folded(...steps, late).values).toMatchObject({ '04010': '3', '01000': '2027-01-01' });
  });

  it('shows in the history as waiting, and as the present value once it is due', () => {
    const entries = history(dated('2026-10-31', '4'), ahead, dated('2026-11-30', '5'));
    const on = (day: string) =>
      lineageOf({ isin: ISIN, field: fieldOf('emt', '04010') }, entries, day).map((it) => [it.effect, it.current]);
    expect(on(TODAY).slice(1)).toEqual([
      ['not_applied', undefined],
      ['applied', true],
    ]);
    expect(on('2027-01-01').slice(1)).toEqual([
      ['applied', true],
      ['applied', undefined],
    ]);
  });
});

describe('periods', () => {
  const year = (end: number, date: string, cost: string) =>
    emt({ '00050': date, '08090': `${end}-01-01`, '08100': `${end}-12-31`, '08030': cost, '09020': cost });

  it("are all kept with the UK's costs, and a restatement replaces only its own", () => {
    const record = folded(
      year(2024, '2025-01-31', '0.014'),
      year(2025, '2026-01-31', '0.013'),
      year(2024, '2026-06-30', '0.015'),
    );
    expect(selected(record, {}, '08030', '09020')).toEqual([['0.013', '0.013']]);
    expect(selected(record, { period: 2024 }, '08030', '09020')).toEqual([['0.015', '0.015']]);
    expect(selected(record, { period: 2023 }, '08030')).toEqual([]);
  });

  it('that end in one year make a row each', () => {
    const half = emt({ '00050': '2025-07-31', '08090': '2024-07-01', '08100': '2025-06-30', '08030': '0.012' });
    expect(selected(folded(year(2025, '2026-01-31', '0.013'), half), { period: 2025 }, '08030')).toEqual([
      ['0.012'],
      ['0.013'],
    ]);
  });

  it('are not spoilt by costs whose period is blank', () => {
    const record = folded(
      year(2025, '2026-01-31', '0.013'),
      emt({ '00050': '2026-11-30', '08100': '', '08030': '0.02' }),
    );
    expect(selected(record, {}, '08030', '08100')).toEqual([['0.02', undefined]]);
    expect(selected(record, { period: 2025 }, '08030')).toEqual([['0.013']]);
  });

  it("take no edit of another period's cost when that one is undone", () => {
    const correction = edit('emt', { '08030': '0.02' }, { scope: '2025-01-01 to 2025-12-31' });
    expect(folded(year(2024, '2025-01-31', '0.014'), correction).values['08030']).toBe('0.014');
  });
});

describe('listings', () => {
  const london = openfunds({ OFST062030: 'XLON', OFST062010: 'GBP', OFST060000: 'ALDR LN' });
  const frankfurt = { OFST062030: 'XETR', OFST062010: 'EUR' };
  const all = (...steps: Sent[]) => selected(folded(...steps), { listings: 'all' }, 'OFST062030', 'OFST060000');

  it('are never mixed, and the first named is the primary one unless another is marked', () => {
    expect(all(london, openfunds(frankfurt))).toEqual([
      ['XLON', 'ALDR LN'],
      ['XETR', undefined],
    ]);
    expect(folded(london, openfunds({ ...frankfurt, OFST062050: 'yes' })).values.OFST062030).toBe('XETR');
  });

  it('are told apart by their currency, which a file may leave out where there is no doubt', () => {
    expect(all(london, openfunds({ OFST062030: 'XLON', OFST062010: 'USD' }))).toHaveLength(2);
    expect(all(london, openfunds({ OFST062030: 'XLON', OFST060000: 'ALDG LN' }))).toEqual([['XLON', 'ALDG LN']]);
  });

  it('without an exchange are one for each source, of which the latest is exported', () => {
    const ticker = (id: string, code: string) => from(id, openfunds({ OFST060000: code }));
    expect(
      all(ticker('layout:1', 'A'), ticker('layout:2', 'B'), ticker('layout:1', 'C')).map(([, code]) => code),
    ).toEqual(['C', 'B']);
  });
});

describe('a PDF', () => {
  it('fills nothing in a group with a later date', () => {
    const ept = row('ept', { '00070': '2026-06-01', '03030': '' });
    expect(folded(ept, pdf('ept', { '00070': '2026-02-01', '03030': '0.01' })).values['03030']).toBeUndefined();
    expect(folded(ept, pdf('ept', { '00070': '2026-06-01', '03030': '0.01' })).values['03030']).toBe('0.01');
  });

  const kid = (date: string, cells: Record<string, string>) => pdf('ept', { '00070': date, ...cells });
  const OLD = kid('2025-02-01', { '01090': '4', '03080': '0.002' });

  it.each([
    ['a later EPT', row('ept', { '00070': '2026-06-01', '01090': '3' })],
    ['a later KID', kid('2026-06-01', { '01090': '3' })],
  ])('leaves nothing under the date of %s, whichever came first', (_, later) => {
    for (const record of [folded(OLD, later), folded(later, OLD)])
      expect(record.values).toEqual({ '00070': '2026-06-01', '01090': '3' });
  });

  const NEW = kid('2026-06-01', { '03080': '0.002' });
  const ept = (date: string, cost: string, more = {}) => row('ept', { '00070': date, '03080': cost }, more);

  it("fills an older EPT's blank, whichever came first, unless that is applied anyway", () => {
    const blank = ept('2026-01-01', '');
    for (const record of [folded(NEW, blank), folded(blank, NEW)])
      expect(record).toMatchObject({ values: { '00070': '2026-01-01', '03080': '0.002' }, fromDocument: ['03080'] });
    expect(folded(NEW, ept('2026-01-01', '', { insist: true })).values['03080']).toBeUndefined();
    expect(folded(NEW, ept('2026-07-01', '')).values['03080']).toBeUndefined();
  });

  it('keeps a held value against an older blank', () => {
    const flag = { state: 'held', rule: 'held.implausible', message: '', text: '20%', value: '0.2' } as const;
    const held = { ...kid('2026-06-01', {}), flagged: { '03080': flag } };
    expect(folded(held, ept('2026-01-01', '')).flagged['03080']).toEqual(flag);
  });

  it("is named as the source of a gap that it fills later, which no earlier KID's fact does", () => {
    const [filled, blank] = [ept('2026-01-01', '0.001'), ept('2026-03-01', '')];
    const mentions = lineageOf({ isin: ISIN, field: fieldOf('ept', '03080') }, history(filled, NEW, blank), TODAY);
    expect(mentions.find(({ current }) => current)?.contribution).toMatchObject({ kind: 'document' });
    const silent = kid('2026-09-01', { '01090': '3' });
    expect(folded(filled, NEW, silent, blank).values['03080']).toBeUndefined();
  });

  it('keeps its narratives when a later KID is in another language', () => {
    const english = kid('2026-02-01', { '00120(eng)': 'eng', '04040(eng)': 'Growth' });
    const french = kid('2026-03-01', { '00120(fra)': 'fra', '04040(fra)': 'Croissance' });
    expect(folded(english, french).values).toMatchObject({ '00120(eng)': 'eng', '04040(eng)': 'Growth' });
  });

  it("replaces no later KID's fact in an EPT that is older than both", () => {
    const ept = row('ept', { '00070': '2024-01-01' });
    expect(folded(ept, kid('2026-02-01', { '03080': '0.001' }), OLD).values['03080']).toBe('0.001');
  });

  it('is not held back by a KID that is not yet due', () => {
    const record = folded(kid('2027-02-01', { '01090': '5', '03030': '0.01' }), OLD);
    expect(record.values).toEqual({ '00070': '2025-02-01', '01090': '4', '03080': '0.002' });
    expect(recordAsOf(record, '2027-02-01').values).toEqual({ '00070': '2027-02-01', '01090': '5', '03030': '0.01' });
  });

  it("without a date puts no new fee under an earlier factsheet's", () => {
    const dated = pdf('openfunds', { OFST452200: '0.009', OFST452220: '2025-06-30' });
    expect(folded(dated, pdf('openfunds', { OFST452200: '0.012' })).values).toEqual({ OFST452200: '0.012' });
    expect(folded(dated, pdf('openfunds', { OFST452200: '0.009' })).values.OFST452220).toBe('2025-06-30');
  });

  it("does not lend its fee's date to another fee", () => {
    const factsheet = pdf('openfunds', { OFST452200: '0.009', OFST452220: '2026-06-30' });
    expect(folded(openfunds({ OFST452200: '0.008' }), factsheet).values).toEqual({ OFST452200: '0.008' });
  });
});

it('a blank is remembered where it cleared a value, or said that the field does not apply', () => {
  const blanks = row(
    'openfunds',
    { OFST010410: '', OFST010240: '', OFST010010: '' },
    { sources: { OFST010010: { notApplicable: true } } },
  );
  expect(folded(openfunds({ OFST010410: 'EUR' }), blanks).blanks).toEqual({
    OFST010410: 'cleared',
    OFST010010: 'not_applicable',
  });
});

it('a cleared cell is no longer remembered once it has a value again', () => {
  const currencies = ['EUR', '', 'USD'].map((value) => openfunds({ OFST010410: value }));
  expect(folded(...currencies).blanks).toEqual({});
});

it('a blank that the upgrade kept goes with the file that cleared the cell', () => {
  const [fee, blank] = history(
    openfunds({ OFST452200: '0.009', OFST452220: '2026-06-30' }),
    from('layout:2', openfunds({ OFST452200: '' })),
  );
  const old = { isin: ISIN, closedFrom: null, records: { openfunds: folded(openfunds({ OFST452220: '2026-06-30' })) } };
  const source = editSource(3, TODAY);
  const kept = upgradeShareClass(old, [fee, blank], source).kept.map((contribution) => ({ contribution, source }));
  const feeAfter = (...entries) => fold(ISIN, [...entries, ...kept], null).records.openfunds?.values.OFST452200;
  expect([feeAfter(fee, blank), feeAfter(fee)]).toEqual([undefined, '0.009']);
});
