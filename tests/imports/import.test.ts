import { describe, expect, it } from 'vitest';
import { read, utils, write } from 'xlsx';
import { checkRecord } from '@/lib/check/check-record';
import { requestSheet } from '@/lib/exports/request-workbook';
import { fieldOf } from '@/lib/standards/fields';
import type { StandardId } from '@/lib/standards/types';
import { OfflineHub } from '@/lib/wiring/offline-hub';
import { workbook } from '../read/fixtures';

const [A, B] = ['LU9000000018', 'IE9000000021'];

/** A file whose headers of five digits become the standard's official ones. */
function file(standard: StandardId, header: string, ...rows: string[]) {
  const coded = header.replace(/\b\d{5}\b/g, (id) => fieldOf(standard, id).code);
  return new TextEncoder().encode([coded, ...rows, ''].join('\n'));
}

async function imported(...files: Uint8Array[]) {
  const hub = new OfflineHub();
  for (const bytes of files) await hub.import(bytes);
  return hub;
}

const recordIn = (hub: OfflineHub, standard: StandardId, isin = A) => hub.shareClasses.get(isin)?.records[standard];

describe("an EPT's version", () => {
  const ept = (version: string) => file('ept', '00001|00030|00050', `${version}|${A}|Alder`);

  it('is no longer UK only after a file of an older version', async () => {
    expect(recordIn(await imported(ept('V21UK'), ept('V20')), 'ept')?.values['00001']).toBe('V21');
  });

  it('is UK only in any spelling', async () => {
    expect(recordIn(await imported(ept('v2.1 UK')), 'ept')?.values['00001']).toBe('V21UK');
  });
});

describe("a structured security's costs", () => {
  it('are amounts under any header if it is quoted in units, while a fund has rates', async () => {
    const hub = await imported(file('emt', '00010|00060|00096|Ongoing costs', `${A}|S|U|0.8`, `${B}|U||1.1`));
    expect([A, B].map((isin) => recordIn(hub, 'emt', isin)?.values['07100'])).toEqual(['0.8', '0.011']);
  });

  it('are held if they are relative to its price and exceed it', async () => {
    const hub = await imported(file('emt', '00010|00060|00096|07020', `${A}|S|P|1.5`, `${B}|S|P|0.15`));
    expect(recordIn(hub, 'emt', A)?.flagged['07020']).toMatchObject({ state: 'held', value: '1.5' });
    expect(recordIn(hub, 'emt', B)?.values['07020']).toBe('0.15');
  });
});

describe("an amount's currency", () => {
  async function minimums(header: string, first: string, second: string) {
    const hub = await imported(file('openfunds', `ISIN;${header}`, `${A};${first}`, `${B};${second}`));
    return [A, B].map((isin) => {
      const { values, flagged } = recordIn(hub, 'openfunds', isin);
      return [values.OFST400230, values.OFST400240 ?? flagged.OFST400240];
    });
  }

  it('is taken from its cell, unless the sign stands for several', async () => {
    expect(await minimums('Minimum investment', 'USD 1,000,000', '$500')).toEqual([
      ['1000000', 'USD'],
      ['500', undefined],
    ]);
  });

  it('is taken from the header where the cell has none', async () => {
    expect(await minimums('Minimum investment (€)', '2500', '500 CHF')).toEqual([
      ['2500', 'EUR'],
      ['500', 'CHF'],
    ]);
  });

  it('is not seen in a word of capitals', async () => {
    expect(await minimums('MINIMUM INVESTMENT (ALL)', '2500', '500')).toEqual([
      ['2500', undefined],
      ['500', undefined],
    ]);
  });

  it('is left to its own column', async () => {
    expect(await minimums('OFST400230;OFST400240', '€2500;GBP', '€500;')).toEqual([
      ['2500', 'GBP'],
      ['500', undefined],
    ]);
  });
});

describe('a request sheet', () => {
  function answered(sheet: Uint8Array, origin: string, cells: string[][]) {
    const book = read(sheet);
    utils.sheet_add_aoa(book.Sheets.Request, cells, { origin });
    return write(book, { type: 'buffer' });
  }

  it('asks for a narrative in each language, and gives each its own answer', async () => {
    const sheet = await requestSheet('ept', [{ isin: A, name: 'Alder', fieldIds: ['04040(deu)', '04040(eng)'] }]);
    const hub = await imported(
      file('ept', '00030|00050|00120', `${A}|Alder|deu`, `${A}|Alder|eng`),
      answered(sheet, 'D4', [['Wachstum'], ['Growth']]),
    );
    expect(recordIn(hub, 'ept')?.values).toMatchObject({ '04040(deu)': 'Wachstum', '04040(eng)': 'Growth' });
  });

  it("corrects a period's date and keeps the period's costs", async () => {
    const sheet = await requestSheet('emt', [{ isin: A, name: 'Alder', fieldIds: ['08100'] }]);
    const hub = await imported(
      file('emt', '00010|08030|08100', `${A}|0.015|2025-09-31`),
      answered(sheet, 'C4', [['2025-09-30']]),
    );
    expect(recordIn(hub, 'emt')?.values).toEqual({ '08030': '0.015', '08100': '2025-09-30' });
  });
});

it("a serial without a date format follows the workbook's date system", async () => {
  const rows = [
    ['isin', 'launch_date'],
    [A, 40_617],
  ];
  const hub = await imported(workbook({ Funds: rows }, { date1904: true }));
  expect(Object.values(recordIn(hub, 'openfunds')?.values ?? {})).toEqual(['2015-03-16']);
});

it('NA in a narrative is blank, and None is an answer', async () => {
  const hub = await imported(file('ept', '00030|04040|04060', `${A}|NA|None`));
  expect(recordIn(hub, 'ept')?.values).toEqual({ '04060': 'None' });
});

it('a file whose rows all have too many cells is refused for that', async () => {
  const shifted = file('openfunds', 'ISIN,Name,TER', `${A},Alder,1,5`, `${B},Birch,0,8`);
  await expect(imported(shifted)).rejects.toThrow(/^No row could be saved\. .*4 cells/);
});

it('a French non-UCITS fund may be for private clients alone', async () => {
  const isins = ['FR0000000010', A];
  const hub = await imported(file('emt', '00010|00060|01010|01020', ...isins.map((isin) => `${isin}|N|Y|N`)));
  const warned = [...hub.shareClasses.values()].map((shareClass) =>
    checkRecord(shareClass, 'emt', '2026-01-01').findings.some(({ rule }) => rule === 'emt.hierarchy'),
  );
  expect(warned).toEqual([false, true]);
});
