import type { LeftOut } from '@/lib/contract/endpoints/exports';
import type { RecordRow } from '@/lib/record/rows';
import type { ShareClass } from '@/lib/record/types';
import { forLater } from '@/lib/runtime/batches';
import { todayUtc } from '@/lib/standards/calendar';
import type { Values } from '@/lib/standards/conditions';
import { STANDARDS } from '@/lib/standards/standards';
import { byIsin, pagesOf, type RecordStore } from '@/lib/store/record-store';
import { createCsvWriter } from '@/lib/write/csv';
import { DELIMITERS } from '@/lib/write/types';
import { createXlsxWriter } from '@/lib/write/xlsx';
import { exportLayout, noteUsedFields, type UsedFields } from './export-layout';
import { exportRowsOf } from './export-rows';
import { notReady, unknownIsin, withoutData, withoutRows } from './left-out';
import { outgoingCells } from './outgoing-cells';
import type { AskedIsins, ExportContents, ExportForm } from './types';

/** Each answer of the store must be the caller's own copy: an export uses up the records that it is given. */
export type ShareClassSource = Pick<RecordStore, 'shareClassPage'>;

function rowsOrReason(shareClass: ShareClass, form: ExportForm, day: string, isReady: boolean): RecordRow[] | LeftOut {
  if (form.scope !== 'all' && !shareClass.records[form.standard]) return withoutData(shareClass.isin, form.standard);
  const blocked = form.scope === 'ready' && !isReady ? notReady(shareClass, form, day) : undefined;
  const rows = exportRowsOf(shareClass, form, day);
  return rows.length === 0 ? withoutRows(shareClass, form, day) : (blocked ?? rows);
}

/** Goes through an export's rows, a batch at a time, and says what it holds. Without `take`, that is a preview. */
export async function readExport(
  store: ShareClassSource,
  asked: AskedIsins,
  form: ExportForm,
  take?: (rows: Values[]) => Promise<void> | void,
): Promise<ExportContents> {
  const day = form.as_of ?? todayUtc();
  const needs = { standard: form.standard, ownCellsOnly: !form.period && form.listings !== 'all' };
  const ready = new Set(asked.ready);
  const contents = { isins: 0, rows: 0, leftOut: [] as LeftOut[], withheld: 0, switchedOff: 0, flattened: 0 };
  const cellsOf = outgoingCells(form, contents);
  const producerId = STANDARDS[form.standard].exports?.producer?.name;
  const producers = new Set(producerId && form.producer ? [form.producer.name] : []);

  for await (const { isins, items: found } of pagesOf(asked.isins, (some) => store.shareClassPage(some, needs))) {
    const shareClasses = byIsin(found);
    const rows: Values[] = [];
    for (const isin of isins) {
      const shareClass = shareClasses.get(isin);
      const outcome = shareClass ? rowsOrReason(shareClass, form, day, ready.has(isin)) : unknownIsin(isin);
      if (Array.isArray(outcome)) rows.push(...outcome.map(cellsOf));
      else contents.leftOut.push(outcome);
    }
    contents.rows += rows.length;
    if (producerId) for (const { [producerId]: name } of rows) if (name) producers.add(name);
    await take?.(rows);
  }
  return { ...contents, isins: asked.isins.length - contents.leftOut.length, producers: [...producers] };
}

/** Writes an export piece by piece, and shows `see` each batch of rows. Throws a `Refusal` when a workbook cannot hold it. */
export async function writeExport(
  store: ShareClassSource,
  asked: AskedIsins,
  form: ExportForm,
  write: (bytes: Uint8Array) => Promise<void> | void,
  see?: (rows: Values[]) => void,
): Promise<ExportContents> {
  const used: UsedFields = new Map();
  // The columns of a file that is no template depend on its values, which then have to be read twice.
  if (!STANDARDS[form.standard].isTemplate) {
    await readExport(store, asked, form, (rows) => {
      for (const values of rows) noteUsedFields(used, form, values);
    });
  }
  const layout = exportLayout(form, used, new Date());
  const writer = form.format === 'csv' ? createCsvWriter(layout, DELIMITERS[form.delimiter]) : createXlsxWriter(layout);
  await write(writer.start());
  let writing = Promise.resolve();
  const contents = await readExport(store, asked, form, async (rows) => {
    const bytes = writer.add(rows);
    see?.(rows);
    await writing;
    writing = forLater(Promise.resolve(write(bytes)));
  });
  await writing;
  await write(writer.finish());
  return contents;
}
