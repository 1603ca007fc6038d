import { expect, it } from 'vitest';
import { mergeRows } from '@/lib/imports/run/merge-rows';
import type { Contribution } from '@/lib/record/contribution';
import type { StandardId } from '@/lib/standards/types';
import { row } from '../record/contributions';

function merged(standard: StandardId, ...rows: Record<string, string>[]) {
  const numbered = rows.map((cells, index) => row(standard, cells, { origin: { table: 0, row: index + 2 } }));
  return mergeRows(numbered as [Contribution], (origin) => `row ${origin?.row}`);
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
  const { values, cleared } = merged(
    'emt',
    { '00050': '2026-01-31', '07100': '0.019', '07120': '0.003' },
    { '00050': '2026-09-30', '07100': '0.015', '07120': '' },
  );
  expect([values, cleared]).toEqual([{ '00050': '2026-09-30', '07100': '0.015' }, ['07120']]);
});

it('rows that report different sections add up', () => {
  const { values, findings } = merged(
    'emt',
    { '00007': 'Y', '00008': 'N', '07100': '0.015', '08030': '0' },
    { '00007': 'N', '00008': 'Y', '07100': '', '08030': '0.014' },
  );
  expect([values, findings]).toEqual([{ '00007': 'Y', '00008': 'Y', '07100': '0.015', '08030': '0.014' }, []]);
});

it('of several ex-post periods the latest is taken whole', () => {
  const { values } = merged(
    'emt',
    { '08100': '2024-12-31', '08030': '0.014', '08080': '0.002' },
    { '08100': '2025-12-31', '08030': '0.013' },
  );
  expect(values).toEqual({ '08100': '2025-12-31', '08030': '0.013' });
});

it('listings are never mixed, and their differences only inform', () => {
  const { values, findings } = merged('openfunds', { OFST062010: 'GBX' }, { OFST062010: 'EUR', OFST062030: 'XETR' });
  expect(values).toEqual({ OFST062010: 'GBX' });
  expect(findings).toMatchObject([{ rule: 'row.repeated_listing', severity: 'info' }]);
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
