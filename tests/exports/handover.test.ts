import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { departuresFrom } from '@/bin/version-check';
import { checkRecord } from '@/lib/check/check-record';
import type { ExportForm } from '@/lib/exports/types';
import type { ShareClass } from '@/lib/record/types';
import { OfflineHub } from '@/lib/wiring/offline-hub';
import { type Changes, ISIN, shareClassOf, soundRecord, TODAY } from '../support/sound-records';
import { exportOf, formOf } from './offline';

const [A, B] = ['LU9000000018', 'IE9000000021'];

/** The rows by the fields' ids. */
const rowsIn = (bytes: Buffer, delimiter = ','): Record<string, string>[] =>
  parse(bytes, { delimiter, columns: (codes: string[]) => codes.map((code) => code.split('_')[0]) });

async function exported(shareClass: ShareClass, form: Partial<ExportForm> = {}) {
  const { bytes, ...contents } = await exportOf([shareClass], form);
  return { ...contents, bytes, row: rowsIn(bytes)[0] };
}

async function hubWith(...files: string[]) {
  const hub = new OfflineHub();
  for (const file of files) await hub.import(Buffer.from(file));
  return hub;
}

describe('openfunds', () => {
  const rowsOf = async (files: string[], form: Partial<ExportForm> = {}) => {
    const { bytes } = await (await hubWith(...files)).export([A, B], formOf({ standard: 'openfunds', ...form }));
    return rowsIn(bytes, form.delimiter === 'pipe' ? '|' : ',');
  };
  const FEES = `OFST020000,OFST452200,OFST900001\n${A},much,x\n${B},0.005,\n`;

  it('has only the columns in use, and [IGNORE] for an invalid value', async () => {
    expect(await rowsOf([FEES])).toEqual([
      { OFST020000: A, OFST452200: '[IGNORE]', OFST900001: 'x' },
      { OFST020000: B, OFST452200: '0.005', OFST900001: '' },
    ]);
  });

  it('can write [IGNORE] for unknown values, drop private columns, and add the Essential ones', async () => {
    expect((await rowsOf([FEES], { unknown: 'ignore' }))[1].OFST900001).toBe('[IGNORE]');
    expect((await rowsOf([FEES], { private_columns: false }))[0]).not.toHaveProperty('OFST900001');
    expect((await rowsOf([FEES], { scope: 'all' }))[0].OFST001000).toBe('');
  });

  it('erases nothing under a column that only has a withheld value', async () => {
    const rows = await rowsOf([`OFST020000,OFST001000,OFST452200\n${A},Alder,much\n${B},Alder,\n`]);
    expect(rows.map((row) => row.OFST452200)).toEqual(['[IGNORE]', '[IGNORE]']);
  });

  it('keeps [N/A], and a cleared cell blank, where unknown ones become [IGNORE]', async () => {
    const header = 'OFST020000,OFST001000,OFST452200';
    const files = [`${header}\n${A},Alder,0.01\n${B},,\n`, `${header}\n${A},,[N/A]\n`];
    expect(await rowsOf(files, { unknown: 'ignore' })).toEqual([
      { OFST020000: A, OFST001000: '', OFST452200: '[N/A]' },
      { OFST020000: B, OFST001000: '[IGNORE]', OFST452200: '[IGNORE]' },
    ]);
  });

  it('says that a closed share class is terminated, from its closing day on', async () => {
    const shareClass = {
      ...shareClassOf(soundRecord('openfunds', { OFST020545: 'active' })),
      closedFrom: '2099-01-01',
    };
    expect((await exported(shareClass, { standard: 'openfunds' })).row.OFST020545).toBe('active');
    expect((await exported(shareClass, { standard: 'openfunds', as_of: '2099-01-01' })).row).toMatchObject({
      OFST020545: 'terminated',
      OFST020566: '2099-01-01',
    });
  });

  it('withholds a list that a pipe file would run together', async () => {
    const list = 'OFST020535';
    const shareClass = shareClassOf(soundRecord('openfunds', { [list]: 'EUR|USD', OFST001000: 'Tern|Funds' }));
    const { bytes, withheld, flattened } = await exportOf([shareClass], { standard: 'openfunds', delimiter: 'pipe' });
    expect(rowsIn(bytes, '|')[0]).toMatchObject({ [list]: '[IGNORE]', OFST001000: 'Tern Funds' });
    expect([withheld, flattened]).toEqual([1, 1]);
  });
});

describe('FinDatEx templates', () => {
  const emt = (changes: Changes = {}) => shareClassOf(soundRecord('emt', changes));
  const eptRow = async (changes: Changes) =>
    (await exported(shareClassOf(soundRecord('ept', changes)), { standard: 'ept' })).row;

  it('leave a section empty whose switch is N', async () => {
    const { row, switchedOff } = await exported(emt({ '00007': 'N' }));
    expect([row['00007'], row['07100'], row['08030'] !== '']).toEqual(['N', '', true]);
    expect(switchedOff).toBeGreaterThan(0);
  });

  it("leave the UK's costs empty with their section, also for a closed share class", async () => {
    const UK = { '09010': '0.001', '10000': '0.002', '09020': '0.003', '10030': '0.004' };
    const costs = async (shareClass: ShareClass) => {
      const { row } = await exported(shareClass);
      return Object.keys(UK).filter((id) => row[id] !== '');
    };
    expect((await costs(emt({ ...UK, '00007': 'N' }))).sort()).toEqual(['09020', '10030']);
    expect((await costs(emt({ ...UK, '00008': 'N' }))).sort()).toEqual(['09010', '10000']);
    expect((await costs({ ...emt(UK), closedFrom: '2020-01-01' })).sort()).toEqual(['09020', '10030']);
  });

  it('leave the EU fields of a UK row empty, and the UK sections that 08010 rules out', async () => {
    const UK = { '08170': '4', '08045': '2026-11-01' };
    expect(await eptRow({ ...UK, '00001': 'V21UK' })).toMatchObject({ ...UK, '00070': '', '03080': '', '00030': ISIN });
    expect(await eptRow({ ...UK, '08010': 'UCITS' })).toMatchObject({ '08170': '4', '08045': '' });
  });

  it('have an EMT row for a closed share class only if it has ex-post costs', async () => {
    const closed = (changes: Changes) => exported({ ...emt(changes), closedFrom: '2020-01-01' });
    expect((await closed({})).row).toMatchObject({ '00006': 'N', '00007': 'N', '00008': 'Y', '07100': '' });
    expect(await closed({ '00008': 'N' })).toMatchObject({ rows: 0, leftOut: [{ isin: ISIN, cause: 'closed' }] });
  });

  it("carry none of an uploaded producer's cells once the firm has its own", async () => {
    const uploaded = emt({ '00002': 'Other Ltd', '00004': 'emt@other.example' });
    expect((await exported(uploaded)).producers).toEqual(['Other Ltd']);
    const { row, producers } = await exported(uploaded, { producer: { name: 'Tern' } });
    expect([row['00002'], row['00004'], producers]).toEqual(['Tern', '', ['Tern']]);
  });

  it('read back from a pipe file with their quote marks and dashes', async () => {
    for (const name of ['"Tern" Global', '- Tern 5" screens', '"Tern Global', '=Tern']) {
      const hub = await hubWith((await exportOf([emt({ '00030': name })], { delimiter: 'pipe' })).bytes.toString());
      expect(hub.shareClasses.get(ISIN)?.records.emt?.values['00030']).toBe(name);
    }
  });

  it('read back from a pipe file in which one row opens a quote and the next closes one', async () => {
    const names = { [A]: '"Tern Global', [B]: 'Tern 5"' };
    const shareClasses = Object.entries(names).map(([isin, name]) => ({
      ...shareClassOf({ ...soundRecord('emt', { '00030': name }), isin }),
      isin,
    }));
    const hub = await hubWith((await exportOf(shareClasses, { delimiter: 'pipe' })).bytes.toString());
    expect([A, B].map((isin) => hub.shareClasses.get(isin)?.records.emt?.values['00030'])).toEqual(
      Object.values(names),
    );
  });

  it.each([
    ['4.0', 'V4', 94],
    ['4.2', 'V4.2', 111],
    ['4.3', 'V4.3', 114],
  ])('go out as EMT %s, which passes the check for that version and no other', async (version, cell, columns) => {
    const { row, bytes } = await exported(emt({ '09010': '0.001', '11000': 'Y' }), { version });
    expect([row['00001'], Object.keys(row).length]).toEqual([cell, columns]);
    const { plan, audit } = await new OfflineHub().import(bytes);
    expect(audit.ready).toBe(1);
    expect(['4.0', '4.2', '4.3'].filter((name) => departuresFrom(name, plan).length === 0)).toEqual([version]);
  });

  it('are Ready for a version that lacks the faulty field', async () => {
    const ukGap = emt({ '09030': 'Y' });
    expect(checkRecord(ukGap, 'emt', TODAY).ready).toBe(false);
    expect((await exported(ukGap, { scope: 'ready', version: '4.0' })).rows).toBe(1);
    expect((await exported(ukGap, { scope: 'ready' })).leftOut).toEqual([
      { isin: ISIN, cause: 'not_ready', reason: expect.stringContaining('Review Date UK') },
    ]);
  });

  it('have no data, and are not faulty, if a list filled a field in passing', async () => {
    const hub = await hubWith(`ISIN,Fund name,SRI\n${A},Alder,4\n`);
    expect(hub.shareClasses.get(A)?.records.emt?.values).toEqual({ '04010': '4' });
    expect((await hub.export([A], formOf({ scope: 'ready' }))).leftOut).toMatchObject([{ cause: 'no_data' }]);
  });

  it("keep a later version's fields through a file of an earlier one", async () => {
    const file = async (version: string, changes: Changes) =>
      (await exported(emt(changes), { version })).bytes.toString();
    const hub = await hubWith(
      await file('4.3', { '09010': '0.001', '11000': 'Y' }),
      await file('4.0', { '00050': '2026-12-01', '07160': '2026-12-01' }),
    );
    // The columns of 4.3, but a row that calls itself 4.0.
    await hub.import(
      Buffer.from((await file('4.3', { '00050': '2026-12-02', '07160': '2026-12-02' })).replace('V4.3', 'V4')),
    );
    const [row] = rowsIn((await hub.export([ISIN], formOf({ version: '4.3' }))).bytes);
    expect([row['09010'], row['11000']]).toEqual(['0.001', 'Y']);
  });
});
