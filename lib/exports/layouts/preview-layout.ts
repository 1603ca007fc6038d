import { and, asc, eq, inArray } from 'drizzle-orm';
import { readFirm } from '@/db/database';
import { funds, records } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { LayoutDefinition, LayoutPreview } from '@/lib/contract/endpoints/layouts';
import { STANDARD_IDS } from '@/lib/standards/types';
import { recordStoreOf } from '@/lib/store/database-store';
import { byIsin } from '@/lib/store/record-store';
import { recordOfFund } from '@/lib/store/sql';
import { isInUniverse, universeRows, universeStateOf } from '@/lib/store/universe';
import { inNotation } from '@/lib/write/notation';
import { fileLayoutOf, standardsOf } from './columns';
import { layoutRows } from './rows';

const ROWS_SHOWN = 5;

/** The first rows of a layout that need not be saved, with the cells as a CSV file would have them. */
export function previewOfLayout({ firmId }: Actor, layout: LayoutDefinition): Promise<LayoutPreview> {
  const standards = standardsOf(layout);
  return readFirm(firmId, async (tx) => {
    const { size } = await universeStateOf(tx, firmId);
    const isRead = inArray(records.standard, standards.length > 0 ? standards : STANDARD_IDS);
    const found = await tx
      .selectDistinct({ isin: funds.isin })
      .from(funds)
      .innerJoin(records, recordOfFund)
      .where(and(eq(funds.firmId, firmId), isRead, size > 0 ? isInUniverse : undefined))
      .orderBy(asc(funds.isin))
      .limit(ROWS_SHOWN);
    const isins = found.map(({ isin }) => isin);
    const listed = byIsin(await universeRows(tx, firmId, isins));
    const counts = { withheld: 0, switchedOff: 0, flattened: 0 };
    const rowsOf = layoutRows(layout, { scope: 'with_data', listings: 'primary' }, counts);
    const rows = (await recordStoreOf(tx, firmId).shareClasses(isins))
      .map((shareClass) => rowsOf(shareClass, listed.get(shareClass.isin)))
      .flatMap((outcome) => (Array.isArray(outcome) ? outcome : []));
    const { columns, notation } = fileLayoutOf(layout);
    return {
      rows: rows.map((row) => columns.map(({ field }) => inNotation(field, row[field.id] ?? '', notation))),
      withheld: counts.withheld,
    };
  });
}
