import { expect, it } from 'vitest';
import { mergeRows } from '@/lib/imports/run/merge-rows';
import type { Contribution } from '@/lib/record/contribution';
import type { StandardId } from '@/lib/standards/types';
import { folded, row } from '../record/contributions';

function merged(standard: StandardId, ...rows: Record<string, string>[]) {
  const numbered = rows.map((cells, index) => row(standard, cells, { origin: { table: 0, row: index + 2 } }));
  const contribution = mergeRows(numbered as [Contribution], (origin) => `row ${origin?.row}`);
  const record = folded(contribution);
  return { ...contribution, record, values: record.values };
}

it('the first row wins, later ones fill its blanks, and a warning gives the other value', () => {
  const { values, cleared, sources, findings } = merged(
    'emt',
    { '07100': '0.0152', '07130': '' },
    { '07100': '0.0125', '07130': '0.001' },
  );
  expect([values, cleared]).toEqual([{ '07100': '0.0152', '07130': '0.001' }, []]);
  expect(sources['07130'].origin?.row).toBe(3);
  expect(findings).toMatchObject([{ rule: 'row.repeated', severity: 'warning', fieldId: '07100' }]);
  expect(findings[0].message).toContain('1.52% (row 2) was kept, not 1.25% (row 3)');
});

it('rows that agree raise nothing', () => {
  expect(merged('emt', { '07100': '0.0152' }, { '07100': '0.0152' }).findings).toEqual([]);
});

it("the latest reference date wins, and an older row doesn't fill its blanks", () => {
  const { values } = merged(
    'emt',
    { '00050': '2026-01-31', '07100': '0.019', '07120': '0.003' },
    { '00050': '2026-09-30', '07100': '0.015', '07120': '' },
  );
  expect(values).toEqual({ '00050': '2026-09-30', '07100': '0.015' });
});

it('rows that report different sections add up', () => {
  const { values, findings } = merged(
    'emt',
    { '00007': 'Y', '00008': 'N', '07100': '0.015', '08030': '0' },
    { '00007': 'N', '00008': 'Y', '07100': '', '08030': '0.014' },
  );
  expect([values, findings]).toEqual([{ '00007': 'Y', '00008': 'Y', '07100': '0.015', '08030': '0.014' }, []]);
});

it('of several ex-post periods each is kept whole', () => {
  const { values, record } = merged(
    'emt',
    { '08100': '2024-12-31', '08030': '0.014', '08080': '0.002' },
    { '08100': '2025-12-31', '08030': '0.013' },
  );
  expect(values).toEqual({ '08100': '2025-12-31', '08030': '0.013' });
  expect(record.scoped?.['2024-12-31'].values).toEqual({ '08100': '2024-12-31', '08030': '0.014', '08080': '0.002' });
});

it('listings without an exchange are never mixed, and their differences only inform', () => {
  const { values, findings } = merged('openfunds', { OFST062010: 'GBX' }, { OFST062010: 'EUR', OFST060000: 'ALDR GY' });
  expect(values).toEqual({ OFST062010: 'GBX' });
  expect(findings).toMatchObject([{ rule: 'row.repeated_listing', severity: 'info' }]);
});

it('named listings are all kept, and what their rows share is stored once', () => {
  const { record, further, findings } = merged(
    'openfunds',
    { OFST010410: 'EUR', OFST062030: 'XLON', OFST062010: 'GBP' },
    { OFST010410: 'EUR', OFST062030: 'XETR', OFST062010: 'EUR' },
  );
  expect([Object.keys(record.scoped ?? {}), findings]).toEqual([['XLON GBP', 'XETR EUR'], []]);
  expect(further).toMatchObject([{ origin: { row: 3 } }]);
  expect(further?.[0].values).toEqual({ OFST062030: 'XETR', OFST062010: 'EUR' });
});

it('a row for today and one for a date ahead are both kept', () => {
  const { values, record } = merged(
    'emt',
    { '07160': '2027-01-01', '07110': '0.008' },
    { '07160': '2026-11-30', '07110': '0.012' },
  );
  expect([values['07110'], record.pending?.map(({ from }) => from)]).toEqual(['0.012', ['2027-01-01']]);
});

it.each(['2026-02-01', '2026-11-01'])("an EPT's row for the EU and its UK-only row of %s add up", (ukDate) => {
  const eu = { '00001': 'V21', '00070': '2026-10-15', '02060': '0.06' };
  const uk = { '08010': 'UCITS', '08150': ukDate, '08170': '5' };
  const { values, findings } = merged(
    'ept',
    { ...eu, '08010': '', '08150': '', '08170': '' },
    { '00001': 'V21UK', '00070': '', '02060': '', ...uk },
  );
  expect([values, findings]).toEqual([{ ...eu, ...uk }, []]);
});
