import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { switchedOffIds } from '@/lib/exports/switched-off';
import type { ExportForm } from '@/lib/exports/types';
import { rowsOf } from '@/lib/record/rows';
import type { FundRecord } from '@/lib/record/types';
import type { Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import { STANDARD_IDS } from '@/lib/standards/types';
import { VERSIONS } from '@/lib/standards/versions';
import { OfflineHub } from '@/lib/wiring/offline-hub';
import { holdsNumbers } from '@/lib/write/columns';
import { shareClassOf } from '../support/sound-records';
import { exportOf } from './offline';
import { validRecords } from './valid-records';

const SEED = 20_261_201;
const RUNS = 10;
const XLSX_DIGITS = 15;

type Style = Pick<ExportForm, 'format' | 'delimiter' | 'header_style' | 'version'>;

/** A record's rows without the generation time and the sections that are off. A value held as implausible counts: confirming it changes nothing. */
function comparable(record: FundRecord, { format }: Style): Values[] {
  const { standard } = record;
  return rowsOf(record).map(({ values, flagged }) => {
    const held = Object.entries(flagged).map(([id, flag]) => [
      id,
      flag.rule === 'held.implausible' ? flag.value : flag.message,
    ]);
    const unwritten = [STANDARDS[standard].roles.generatedAt, ...switchedOffIds(standard, values)];
    const cells = [...Object.entries(values), ...held].filter(([id]) => !unwritten.includes(id));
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
      delimiter: fc.constantFrom(',', ';'),
      version: fc.constant(VERSIONS[standard].at(-1)?.name),
      header_style: fc.constantFrom('code', 'two_row'),
    });
    const survives = fc.asyncProperty(validRecords(standard), styles, async (records, style) => {
      const hub = new OfflineHub();
      const shareClasses = records.map((record) => ({ ...shareClassOf(record), isin: record.isin }));
      await hub.import((await exportOf(shareClasses, { ...style, standard })).bytes);
      const imported = records.flatMap(({ isin }) => hub.shareClasses.get(isin)?.records[standard] ?? []);
      expect(imported.map((record) => comparable(record, style))).toEqual(
        records.map((record) => comparable(record, style)),
      );
    });
    // Shrinking a record of hundreds of cells takes minutes, and the difference already names the cell.
    await fc.assert(survives, { seed: SEED, numRuns: RUNS, endOnFailure: true });
  });
});
