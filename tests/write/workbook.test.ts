import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import * as XLSX from 'xlsx';
import { type WorkbookSheet, writeWorkbook } from '@/lib/write/workbook';

const sheet = (rest: Partial<WorkbookSheet>): WorkbookSheet => ({
  name: 'Gaps',
  headerRows: [['ISIN', 'Fee']],
  rows: [],
  ...rest,
});
const read = async (...sheets: WorkbookSheet[]) => XLSX.read(await writeWorkbook(sheets), { cellStyles: true });
const partOf = async (path: string, ...sheets: WorkbookSheet[]) =>
  strFromU8(unzipSync(await writeWorkbook(sheets))[path]);

it('writes every cell as text, with its fill and its comment', async () => {
  const rows = [[{ text: '=1+1 _x0041_' }, { text: '0.35', comment: 'Is this <35%>?', tone: 'warning' as const }]];
  const { Gaps, Second } = (
    await read(sheet({ rows }), sheet({ name: 'Second', rows: [[{ text: '', comment: 'Missing' }]] }))
  ).Sheets;
  expect(Gaps.A2).toMatchObject({ t: 's', v: '=1+1 _x0041_' });
  expect(Gaps.B2).toMatchObject({ t: 's', v: '0.35', z: '@', s: { fgColor: { rgb: 'FFEC99' } } });
  expect(Gaps.B2.c[0].t).toBe('Is this <35%>?');
  expect(Second.A2.c[0].t).toBe('Missing');
});

it('puts a short list in its dropdown, and one with commas on a hidden sheet', async () => {
  const gaps = sheet({ lists: { 0: ['Y', 'N'], 1: ['high water mark, reset', 'none'] } });
  const xml = await partOf('xl/worksheets/sheet1.xml', gaps);
  expect(xml).toContain('sqref="A2:A1048576"><formula1>&quot;Y,N&quot;<');
  expect(xml).toContain('sqref="B2:B1048576"><formula1>Lists!$A$1:$B$1<');
  const { Sheets, Workbook } = await read(gaps);
  expect(Sheets.Lists.A1.v).toBe('high water mark, reset');
  expect(Workbook?.Sheets?.map(({ Hidden }) => Hidden)).toEqual([0, 1]);
});

it('makes sheet names legal and unique', async () => {
  const names = ['Fees [Q1/Q2]', 'x'.repeat(40), 'X'.repeat(40), ''];
  expect((await read(...names.map((name) => sheet({ name })))).SheetNames).toEqual([
    'Fees  Q1 Q2',
    'x'.repeat(31),
    `${'X'.repeat(27)} (2)`,
    'Sheet',
  ]);
});

it('says so where a text is too long for Excel', async () => {
  const { v } = (await read(sheet({ rows: [[{ text: 'x'.repeat(40_000) }]] }))).Sheets.Gaps.A2;
  expect([v.length, v.endsWith('too long for Excel]')]).toEqual([32_767, true]);
});
