import { describe, expect, it } from 'vitest';
import { contribute, emptyShareClass, fold } from '@/lib/record/fold';
import { rowsOf } from '@/lib/record/rows';
import { edit, folded, history, ISIN, pdf, row } from './contributions';

const emt = (cells: Record<string, string>, more = {}) => row('emt', cells, more);

describe('rows', () => {
  it('a later value wins, a blank clears, and a field that the row lacks stays', () => {
    const record = folded(
      emt({ '07100': '0.015', '07110': '0.01', '07130': '0.001' }),
      emt({ '07100': '0.016', '07110': '' }),
    );
    expect(record.values).toEqual({ '07100': '0.016', '07130': '0.001' });
  });

  it('an invalid cell replaces a good value, so that the old one is not exported as current', () => {
    const flagged = { '07100': { state: 'invalid', rule: 'invalid.type', message: 'Not a number.', text: 'tbd' } };
    expect(folded(emt({ '07100': '0.015' }), emt({}, { flagged }))).toMatchObject({ values: {}, flagged });
    expect(folded(emt({ '07100': '0.015' }), emt({}, { flagged })).values).toEqual({});
  });

  it('an older row is applied only when the user insists', () => {
    const [newer, older] = [
      { '00050': '2026-09-30', '07100': '0.015' },
      { '00050': '2026-01-31', '07100': '0.019' },
    ];
    expect(folded(emt(newer), emt(older)).values).toEqual(newer);
    expect(folded(emt(newer), emt(older, { insist: true })).values).toEqual(older);
  });

  it('keeps a generation time only while every date comes from its file', () => {
    const file = emt({ '00005': '2026-10-01 08:00:00', '09090': '2026-06-30' });
    const review = { '09090': '2026-11-15' };
    const timeAfter = (...later: (typeof file)[]) => folded(file, ...later).values['00005'];

    expect(timeAfter(edit('emt', { '07100': '0.01' }))).toBe('2026-10-01 08:00:00');
    expect(timeAfter(emt({ '00005': '2026-12-01 08:00:00', ...review }))).toBe('2026-12-01 08:00:00');
    expect(timeAfter(emt(review))).toBeUndefined();
    expect(timeAfter(edit('emt', review), file)).toBeUndefined();
  });

  it('a section switched off leaves the reported one alone, filler zeros included', () => {
    const reported = { '00008': 'Y', '08030': '0.014', '08070': '0.001' };
    expect(folded(emt(reported), emt({ '00008': 'N', '08030': '', '08070': '0' })).values).toEqual(reported);
  });

  it("a new period takes none of the old period's costs along", () => {
    const record = folded(
      emt({ '08030': '0.014', '08070': '0.001', '08090': '2024-01-01', '08100': '2024-12-31' }),
      edit('emt', { '08080': '0.002' }),
      emt({ '08030': '0.013', '08090': '2025-01-01', '08100': '2025-12-31' }),
    );
    expect(record.values).toEqual({ '08030': '0.013', '08090': '2025-01-01', '08100': '2025-12-31' });
  });

  it('a cost without a period completes the stored period', () => {
    const stored = { '08030': '0.014', '08100': '2024-12-31' };
    expect(folded(emt(stored), emt({ '08070': '0.001' })).values).toEqual({ ...stored, '08070': '0.001' });
  });

  it("blanks in another standard's columns start no record", () => {
    expect(fold(ISIN, history(emt({ '04010': '' }, { aside: true })), null).records).toEqual({});
  });
});

describe('edits', () => {
  it('outlive rows that repeat the source, a blank included', () => {
    const source = emt({ '07100': '0.015', '07130': '' });
    const record = folded(
      source,
      edit('emt', { '07100': '0.014', '07130': '0.001' }),
      edit('emt', { '07100': '0.013' }),
      source,
    );
    expect(record.values).toEqual({ '07100': '0.013', '07130': '0.001' });
  });

  it('give way when the source changes, and the change says so', () => {
    const shareClass = emptyShareClass(ISIN);
    const entries = history(emt({ '07100': '0.015' }), edit('emt', { '07100': '0.014' }), emt({ '07100': '0.016' }));
    const changes = entries.map((entry) => contribute(shareClass, entry).changes).at(-1);
    expect(changes).toEqual([{ id: '07100', before: '0.014', after: '0.016', replacedEdit: true }]);
  });

  it('alone keep no ISIN', () => {
    expect(fold(ISIN, history(edit('emt', { '07100': '0.014' })), null).records).toEqual({});
  });
});

describe('PDF facts', () => {
  it('fill gaps only, and are remembered for comparison', () => {
    const record = folded(
      row('ept', { '01090': '3' }),
      edit('ept', { '03080': '' }),
      pdf('ept', { '01090': '4', '01120': '5', '03080': '0.001' }),
    );
    expect(record.values).toEqual({ '01090': '3', '01120': '5' });
    expect(record.printed['01090']).toEqual({ document: 'KID', value: '4' });
  });

  it('give way to a later spreadsheet, whatever its date', () => {
    const record = folded(
      pdf('ept', { '00070': '2026-06-01', '01090': '4' }),
      row('ept', { '00070': '2026-01-01', '01090': '3' }),
    );
    expect(record).toMatchObject({ values: { '00070': '2026-01-01', '01090': '3' }, fromDocument: [] });
  });

  it("replace an older PDF's facts, but not a newer one's", () => {
    const kid = (date: string, sri: string) => pdf('ept', { '00070': date, '01090': sri });
    expect(folded(kid('2025-02-01', '3'), kid('2026-02-01', '4'), kid('2024-02-01', '5')).values['01090']).toBe('4');
  });

  it('add no language row to an EPT', () => {
    const record = folded(
      row('ept', { '00120(eng)': 'eng' }),
      pdf('ept', { '00120(fra)': 'fra', '04040(fra)': 'Croissance', '01090': '4' }),
    );
    expect(record.values).toEqual({ '00120(eng)': 'eng', '01090': '4' });
  });
});

describe('rows of a record', () => {
  it('an EPT has one for each language, sharing all but narratives and links', () => {
    const record = folded(
      row('ept', {
        '00120(eng)': 'eng',
        '04040(eng)': 'Growth',
        '00120(deu)': 'deu',
        '04040(deu)': 'Wachstum',
        '01090': '4',
      }),
    );
    expect(rowsOf(record).map(({ values }) => [values['00120'], values['04040'], values['01090']])).toEqual([
      ['deu', 'Wachstum', '4'],
      ['eng', 'Growth', '4'],
    ]);
  });

  it("a narrative without a language replaces the only language's", () => {
    const record = folded(
      row('ept', { '00120(eng)': 'eng', '04040(eng)': 'Growth' }),
      row('ept', { '04040': 'Income' }),
    );
    expect(rowsOf(record)[0].values['04040']).toBe('Income');
  });

  it('the product fills version, identifier type and missing switches', () => {
    expect(rowsOf(folded(emt({ '07100': '0.015' })))[0].values).toMatchObject({
      '00001': 'V4.2',
      '00020': '1',
      '00006': 'N',
      '00007': 'Y',
      '00008': 'N',
    });
    expect(rowsOf(folded(row('ept', { '00001': 'V21UK' })))[0].values['00001']).toBe('V21UK');
  });
});

describe("an EPT's files for the EU and for the UK", () => {
  const EU = { '00070': '2026-10-15', '02060': '0.06' };
  const UK = { '08010': 'UCITS', '08150': '2026-02-01', '08170': '5' };
  const blank = (cells: object) => Object.fromEntries(Object.keys(cells).map((id) => [id, '']));
  const euFile = (cells = {}) => row('ept', { '00001': 'V21', ...blank(UK), ...EU, ...cells });
  const ukFile = (cells = {}) => row('ept', { '00001': 'V21UK', ...blank(EU), ...UK, ...cells });

  it('add up in either order, whichever has the later date', () => {
    expect(folded(euFile(), ukFile()).values).toEqual({ '00001': 'V21', ...EU, ...UK });
    expect(folded(ukFile({ '08150': '2026-11-01' }), euFile()).values).toEqual({
      '00001': 'V21',
      ...EU,
      ...UK,
      '08150': '2026-11-01',
    });
  });

  it('each update and clear their own fields, month after month', () => {
    const record = folded(
      euFile(),
      ukFile(),
      euFile({ '02060': '' }),
      ukFile({ '08170': '4' }),
      euFile({ '02060': '' }),
    );
    expect(record.values).toEqual({ '00001': 'V21', '00070': '2026-10-15', ...UK, '08170': '4' });
  });

  it('are each held back by their own date', () => {
    expect(folded(euFile(), ukFile(), ukFile({ '08150': '2025-02-01', '08170': '3' })).values).toMatchObject(UK);
  });

  it('lose the UK fields when the row that had both leaves them blank', () => {
    expect(folded(ukFile(), euFile(UK), euFile()).values).toEqual({ '00001': 'V21', ...EU });
  });

  it('are UK only when no value of the EU file is left', () => {
    expect(folded(euFile(), ukFile(EU)).values['00001']).toBe('V21UK');
    expect(folded(pdf('ept', EU), ukFile()).values['00001']).toBe('V21UK');
  });
});

describe("an EPT's languages", () => {
  const english = (cells: Record<string, string>) => row('ept', { '00120(eng)': 'eng', ...cells });

  it('keeps its narratives when a later row does not report them', () => {
    const record = folded(
      english({ '00006': 'Y', '04040(eng)': 'Growth' }),
      english({ '00006': 'N', '04040(eng)': '' }),
    );
    expect(record.values).toMatchObject({ '00006': 'Y', '04040(eng)': 'Growth' });
  });

  it('keeps its only language and texts when a row in an unreadable language comes', () => {
    const flagged = { '00120': { state: 'invalid', rule: 'invalid.list', message: '', text: 'Deutch' } } as const;
    const record = folded(english({ '04040(eng)': 'Growth' }), row('ept', { '04040': 'Wachstum' }, { flagged }));
    expect([record.values, record.flagged]).toMatchObject([{ '00120(eng)': 'eng', '04040(eng)': 'Growth' }, flagged]);
  });

  it.each([row, edit])('a good language replaces one that could not be read (%#)', (later) => {
    const flagged = { '00120': { state: 'invalid', rule: 'invalid.list', message: '', text: 'anglish' } } as const;
    expect(folded(row('ept', {}, { flagged }), later('ept', { '00120(eng)': 'eng' })).flagged).toEqual({});
  });
});

describe('a held value', () => {
  const held = (value: string) =>
    emt({}, { flagged: { '07100': { state: 'held', rule: 'held.implausible', message: '', text: value, value } } });

  it('is settled if the record has the same value as good', () => {
    expect(folded(emt({ '07100': '0.12' }), held('0.12'))).toMatchObject({ values: { '07100': '0.12' } });
  });

  it('replaces any other value', () => {
    const { values, flagged } = folded(emt({ '07100': '0.12' }), held('0.13'));
    expect([values, Object.keys(flagged)]).toEqual([{}, ['07100']]);
  });
});
