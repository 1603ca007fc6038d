import type { ExportFormat, LeftOut } from '@/lib/contract/endpoints/exports';
import type { LayoutDefinition, LayoutOptions } from '@/lib/contract/endpoints/layouts';
import type { UniverseRow } from '@/lib/contract/endpoints/universe';
import { emptyShareClass } from '@/lib/record/fold';
import type { Values } from '@/lib/standards/conditions';
import { byIsin, pagesOf } from '@/lib/store/record-store';
import { createCsvWriter } from '@/lib/write/csv';
import { DELIMITERS } from '@/lib/write/types';
import { createXlsxWriter } from '@/lib/write/xlsx';
import { unknownIsin } from '../left-out';
import type { ExportContents } from '../types';
import type { ShareClassSource } from '../write-export';
import { fileLayoutOf } from './columns';
import { layoutRows } from './rows';

/** One file in a layout. */
export interface LayoutPlan extends Omit<LayoutOptions, 'isins' | 'selection'> {
  layout: LayoutDefinition;
  format: ExportFormat;
  /** In the order of the file's rows. */
  isins: string[];
  /** What the universe has for them. */
  universe: UniverseRow[];
}

/** Writes the file. An ISIN of the universe for which nothing has arrived has a row in the scope `all`. */
export async function writeLayout(
  store: ShareClassSource,
  plan: LayoutPlan,
  write: (bytes: Uint8Array) => Promise<void> | void,
  see?: (rows: Values[]) => void,
): Promise<ExportContents> {
  const { layout, format, scope } = plan;
  const delimiter = DELIMITERS[plan.delimiter ?? (layout.decimal_mark === ',' ? ';' : ',')];
  const file = fileLayoutOf(layout);
  const writer = format === 'csv' ? createCsvWriter(file, delimiter) : createXlsxWriter(file);
  const contents = { rows: 0, leftOut: [] as LeftOut[], withheld: 0, switchedOff: 0, flattened: 0, producers: [] };
  const rowsOf = layoutRows(layout, { ...plan, isPipeFile: format === 'csv' && delimiter === '|' }, contents);
  const universe = byIsin(plan.universe);

  await write(writer.start());
  for await (const page of pagesOf(plan.isins, (some) => store.shareClassPage(some))) {
    const shareClasses = byIsin(page.items);
    const rows: Values[] = [];
    for (const isin of page.isins) {
      const listed = universe.get(isin);
      const shareClass = shareClasses.get(isin) ?? (listed && scope === 'all' ? emptyShareClass(isin) : undefined);
      const outcome = shareClass ? rowsOf(shareClass, listed) : unknownIsin(isin);
      if (Array.isArray(outcome)) rows.push(...outcome);
      else contents.leftOut.push(outcome);
    }
    contents.rows += rows.length;
    await write(writer.add(rows));
    see?.(rows);
  }
  await write(writer.finish());
  return { ...contents, isins: plan.isins.length - contents.leftOut.length };
}
