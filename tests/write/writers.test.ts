import { parse } from 'csv-parse/sync';
import ExcelJS from 'exceljs';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import * as XLSX from 'xlsx';
import { exportLayout } from '@/lib/exports/export-layout';
import type { ExportForm } from '@/lib/exports/types';
import type { Values } from '@/lib/standards/conditions';
import { STANDARDS } from '@/lib/standards/standards';
import { createCsvWriter } from '@/lib/write/csv';
import { DELIMITERS } from '@/lib/write/types';
import { createXlsxWriter } from '@/lib/write/xlsx';
import { formOf } from '../exports/offline';
import { ISIN } from '../support/sound-records';

const NOW = new Date('2026-12-15T23:30:05.678+01:00');

function written(options: Partial<ExportForm>, ...batches: Values[][]): Buffer {
  const form = formOf(options);
  const layout = exportLayout(form, new Map(Object.keys(batches[0]?.[0] ?? {}).map((id) => [id, true])), NOW);
  const writer = form.format === 'csv' ? createCsvWriter(layout, DELIMITERS[form.delimiter]) : createXlsxWriter(layout);
  return Buffer.concat([writer.start(), ...batches.map((rows) => writer.add(rows)), writer.finish()]);
}

const columnOf = (id: string): number => STANDARDS.emt.fields.findIndex((field) => field.id === id);

describe('CSV', () => {
  const cellOf = (id: string, value: string) => parse(written({}, [{ [id]: value }]))[1]?.[columnOf(id)];

  it.each([
    ['emt', 111],
    ['ept', 144],
  ] as const)('has every official %s column in order, CRLF line ends and no BOM', (standard, columns) => {
    const codes = STANDARDS[standard].fields.slice(0, columns).map(({ code }) => code);
    expect(written({ standard, delimiter: '|' }).toString()).toBe(`${codes.join('|')}\r\n`);
    expect(codes).toHaveLength(columns);
  });

  it('quotes words that stand in a field of numbers', () => {
    const [row] = parse(written({ standard: 'ept' }, [{ '08040': 'None, as yet' }]), { columns: true });
    expect(row).toMatchObject({ '08040_UK_Anti_Dilution_Benefit_Derived': 'None, as yet' });
  });

  it('replaces the generation time with the present, in UTC', () => {
    expect(cellOf('00005', '2020-01-01 00:00:00')).toBe('2026-12-15 22:30:05');
  });

  it.each([',', ';'] as const)('quotes what needs it beside %s', (delimiter) => {
    const names = ['a,b', 'a;b', 'a|b', 'say "é"', 'two\nlines', 'two\rlines'];
    const file = written(
      { delimiter },
      names.map((name) => ({ '00030': name })),
    );
    expect(parse(file, { delimiter, from: 2 }).map((cells) => cells[columnOf('00030')])).toEqual(names);
  });

  it.each(['=1+1', '+x', '-5', '@SUM(A1)', '\tx', "'=1", "''-1,2"])('disarms the text %j', (text) => {
    expect(cellOf('00030', text)).toBe(`'${text}`);
  });

  it('leaves negative numbers and harmless apostrophes alone', () => {
    expect([cellOf('08070', '-0.0004'), cellOf('00030', "'t Fonds")]).toEqual(['-0.0004', "'t Fonds"]);
  });

  it.each([
    ['- Growth (long term)\r\n- Income', '- Growth (long term) - Income'],
    ['"Tern" a|b, c', '"Tern" a b, c'],
    ['+44 20', '+44 20'],
    ['=1+1', "'=1+1"],
    ['\n@x', "'@x"],
    ['-2+SUM(A1)', "'-2+SUM(A1)"],
    ['+cmd!A0', "'+cmd!A0"],
  ])('writes %j into a pipe file as %j', (text, expected) => {
    const [, line] = written({ delimiter: 'pipe' }, [{ '00030': text }])
      .toString()
      .split('\r\n');
    expect(line.split('|')[columnOf('00030')]).toBe(expected);
  });
});

describe('XLSX', () => {
  function rowsIn(file: Buffer): XLSX.CellObject[][] {
    const { Sheets, SheetNames } = XLSX.read(file, { dense: true, cellNF: true });
    return Sheets[SheetNames[0]]['!data'];
  }
  const fileOf = (values: Values) => written({ format: 'xlsx' }, [values]);
  const cellOf = (id: string, value: string) => rowsIn(fileOf({ [id]: value }))[1][columnOf(id)];

  it('has real numbers and dates', () => {
    expect(cellOf('08070', '-0.0004')).toMatchObject({ t: 'n', v: -0.0004 });
    expect(cellOf('05080', '5')).toMatchObject({ t: 'n', v: 5 });
    expect(cellOf('00050', '2026-11-30')).toMatchObject({ t: 'n', v: 46356, w: '2026-11-30' });
    expect(cellOf('00005', '')).toMatchObject({ t: 'n', w: '2026-12-15 22:30:05' });
  });

  it.each([
    ['00030', '=1+1'],
    ['00030', '00123'],
    ['00030', ' <a> & "b"\n\tc 😀 '],
    ['00030', 'bell\u0007 and _x0041_'],
    ['00090', '04'],
    ['05080', 'L'],
    ['00065', '1899-12-31'],
  ])('keeps %s = %j as a string', (id, text) => {
    expect(cellOf(id, text)).toMatchObject({ t: 's', v: text });
  });

  it('escapes what XML cannot carry', () => {
    const texts = strFromU8(unzipSync(fileOf({ '00030': 'a\r\u0001\uffff' }))['xl/sharedStrings.xml']);
    expect(texts).toContain('a_x000d__x0001__xffff_');
  });

  it.each([
    ['code', 1],
    ['two_row', 2],
  ])('freezes the header of style %s', async (header_style, ySplit) => {
    const book = await new ExcelJS.Workbook().xlsx.load(
      written({ standard: 'openfunds', format: 'xlsx', header_style }, [{ OFST020000: ISIN }]),
    );
    expect(book.worksheets[0].views).toMatchObject([{ state: 'frozen', ySplit }]);
  });

  it('puts the names under the codes, and the batches one after the other', () => {
    const batch = (from: number) =>
      Array.from({ length: 900 }, (_, i) => ({ OFST020000: ISIN, OFST001000: `G${from + i}` }));
    const rows = rowsIn(
      written({ standard: 'openfunds', format: 'xlsx', header_style: 'two_row' }, batch(0), [], batch(900)),
    );
    const groups = [...batch(0), ...batch(900)].map((row) => row.OFST001000);
    expect(rows.map((cells) => cells[1].v)).toEqual(['OFST001000', 'Fund Group Name', ...groups]);
  });

  it('refuses too many cells, and advises CSV', () => {
    const add = (rows: number) => () => written({ format: 'xlsx' }, Array(rows).fill({}));
    expect(add(72_073)).toThrow(
      expect.objectContaining({ kind: 'over_limit', message: expect.stringMatching(/72,072 rows.*CSV/) }),
    );
  });

  it('refuses a text that Excel would cut', () => {
    expect(() => fileOf({ '00010': ISIN, '09080': 'x'.repeat(32_768) })).toThrow(`Further Information UK of ${ISIN}`);
  });
});
