import type { Finding } from '@/lib/check/types';
import { type Contribution, filledIds } from '@/lib/record/contribution';
import { mergeRows } from '@/lib/record/merge';
import { STANDARD_IDS } from '@/lib/standards/types';
import { placeOf } from './place';
import { type ImportPlan, type ImportSettings, isinColumnOf } from './plan';
import { rowReader } from './row-reader';
import type { Survey } from './survey';

/** Small enough that storing one batch doesn't hold up other requests. */
export const BATCH_SIZE = 500;

/** All that a file says about one ISIN: a contribution for each standard. */
export interface Delivery {
  isin: string;
  contributions: Contribution[];
}

export interface DeliveryBatch {
  deliveries: Delivery[];
  /** Why rows were not saved. */
  rejections: Finding[];
  rowsRead: number;
}

const saysNothing = (contribution: Contribution): boolean =>
  contribution.aside === true &&
  filledIds(contribution).length + contribution.cleared.length + contribution.findings.length === 0;

function delivery(plan: ImportPlan, isin: string, rows: Contribution[]): Delivery {
  const contributions = STANDARD_IDS.flatMap((standard) => {
    const [first, ...rest] = rows.filter((row) => row.standard === standard && !saysNothing(row));
    return first ? mergeRows([first, ...rest], (origin) => placeOf(plan, origin)) : [];
  });
  return { isin, contributions };
}

/** The second pass. Each ISIN is delivered once, as soon as the last row that names it has been read. */
export async function* deliveriesOf(
  survey: Survey,
  plan: ImportPlan,
  settings: ImportSettings,
): AsyncGenerator<DeliveryBatch> {
  const waiting = new Map<string, Contribution[]>();
  const removed = new Set(settings.removed);
  let batch: DeliveryBatch = { deliveries: [], rejections: [], rowsRead: 0 };
  let rowsRead = 0;

  function* deliver(isin: string): Generator<DeliveryBatch> {
    batch.deliveries.push(delivery(plan, isin, waiting.get(isin) ?? []));
    waiting.delete(isin);
    if (batch.deliveries.length < BATCH_SIZE) return;
    yield { ...batch, rowsRead };
    batch = { deliveries: [], rejections: [], rowsRead };
  }

  for (const [index, table] of plan.tables.entries()) {
    const read = isinColumnOf(table) >= 0 ? rowReader(plan, table, settings) : undefined;
    for await (const rows of survey.source.tables[index]?.batches() ?? []) {
      for (const row of rows) {
        rowsRead++;
        const result = read?.(row);
        if (!result) continue;
        if (result.isin === null) {
          batch.rejections.push(result.rejection);
          continue;
        }
        if (removed.has(result.isin)) continue;
        const earlier = waiting.get(result.isin);
        if (earlier) earlier.push(...result.contributions);
        else waiting.set(result.isin, result.contributions);
        if (survey.lastRows.get(result.isin) === rowsRead) yield* deliver(result.isin);
      }
    }
  }
  // What is left occurs again only in another column, or in a row that was not saved.
  for (const isin of [...waiting.keys()]) yield* deliver(isin);
  yield { ...batch, rowsRead };
}
