import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rowsOf } from '@/lib/record/rows';
import type { FundRecord } from '@/lib/record/types';
import type { Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import { STANDARD_IDS } from '@/lib/standards/types';
import { OfflineHub } from '@/lib/wiring/offline-hub';
import { holdsNumbers } from '@/lib/write/columns';
import { createExportWriter, type ExportOptions } from '@/lib/write/export-writer';
import { validRecords } from './valid-records';

const SEED = 20_261_201;
const RUNS = 10;
const XLSX_DIGITS = 15;

type Style = Pick<ExportOptions, 'format' | 'delimiter' | 'headerStyle'>;

function exported(records: FundRecord[], style: Style): Uint8Array {
  const rows = records.flatMap((record) => rowsOf(record).map(({ values }) => values));
  const filledIds = rows.flatMap(Object.keys);
  const writer = createExportWriter({
    ...style,
    standard: records[0].standard,
    filledIds,
    now: new Date(),
  });
  return Buffer.concat([writer.start(), writer.add(rows), writer.finish()]);
}

/** A record's rows without the generation time. A value held as implausible counts: confirming it changes nothing. */
function comparable(record: FundRecord, { format }: Style): Values[] {
  const { standard } = record;
  return rowsOf(record).map(({ values, flagged }) => {
    const held = Object.entries(flagged).map(([id, flag]) => [
      id,
      flag.rule === 'held.implausible' ? flag.value : flag.message,
    ]);
    const cells = [...Object.entries(values), ...held].filter(([id]) => id !== STANDARDS[standard].roles.generatedAt);
    const isRounded = (id: string, value: string) =>
      format === 'xlsx' && holdsNumbers(fieldOf(standard, id)) && /\d/.test(value);
    return Object.fromEntries(
      cells.map(([id, value]) => [id, isRounded(id, value) ? Number(value).toPrecision(XLSX_DIGITS) : value]),
    );
  });
}

describe.each(STANDARD_IDS)('any valid %s record', (standard) => {
  it.each(['csv', 'xlsx'] as const)('survives export and import as %s', async (format) => {
    const styles = fc.record<Style>({
      format: fc.constant(format),
      delimiter: fc.constantFrom(',', ';', '|'),
      headerStyle: fc.constantFrom('code', 'two_row'),
    });
    const survives = fc.asyncProperty(validRecords(standard), styles, async (records, style) => {
      const hub = new OfflineHub();
      await hub.import(exported(records, style));
      const imported = records.flatMap(({ isin }) => hub.shareClasses.get(isin)?.records[standard] ?? []);
      expect(imported.map((record) => comparable(record, style))).toEqual(
        records.map((record) => comparable(record, style)),
      );
    });
    // Shrinking a record of hundreds of cells takes minutes, and the difference already names the cell.
    await fc.assert(survives, { seed: SEED, numRuns: RUNS, endOnFailure: true });
  });
});
