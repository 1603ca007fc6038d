import { eq, type SQL, sql } from 'drizzle-orm';
import { type Database, inFirm, readFirm, selectRows } from '@/db/database';
import { funds } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { ColumnValues, FundList, FundListRequest } from '@/lib/contract/endpoints/coverage';
import type { ColumnName, ListedCell } from '@/lib/contract/schemas/columns';
import { todayUtc } from '@/lib/standards/calendar';
import { cellIn, columnOf, columnViewOf, comparable, valuesSql } from './columns';
import { coveragePage } from './coverage';
import { shareClassBatches } from './edits';

const VALUES_OFFERED = 200;

async function sortKeyOf(tx: Database, firmId: string, name: ColumnName): Promise<SQL> {
  const column = columnOf(name);
  return comparable(column.field, sql`(${await valuesSql(tx, firmId, column, todayUtc())})[1]`);
}

/** A page of coverage with the values of some columns. Only that page's records are loaded. */
export function fundList({ firmId }: Actor, { columns: names, sort, ...request }: FundListRequest): Promise<FundList> {
  const columns = names.map(columnOf);
  return readFirm(firmId, async (tx) => {
    const by = typeof sort === 'string' ? sort : await sortKeyOf(tx, firmId, sort);
    const { rows, total } = await coveragePage(tx, firmId, { ...request, sort: by });
    const cells = new Map<string, (ListedCell | null)[]>();
    const isins = columns.length > 0 ? rows.map(({ isin }) => isin) : [];
    for await (const shareClasses of shareClassBatches(tx, firmId, isins))
      for (const shareClass of shareClasses)
        cells.set(
          shareClass.isin,
          columns.map((column) => cellIn(shareClass, column)),
        );
    return {
      columns: columns.map(columnViewOf),
      rows: rows.map((row) => ({ ...row, cells: cells.get(row.isin) ?? [] })),
      total,
    };
  });
}

/** The commonest values that the firm has in a column, to choose from in a filter. */
export function columnValues({ firmId }: Actor, name: ColumnName): Promise<ColumnValues> {
  const column = columnOf(name);
  return inFirm(firmId, async (tx) => {
    const values = await valuesSql(tx, firmId, column, todayUtc());
    const rows = await selectRows<ColumnValues['rows'][number]>(
      tx,
      sql`select min(value) as value, count(distinct isin)::int as isins
        from (select isin, unnest(coalesce(${values}, array[''])) as value from ${funds} where ${eq(funds.firmId, firmId)}) as found
        group by folded(value) order by 2 desc, 1 limit ${VALUES_OFFERED}`,
    );
    return { column: columnViewOf(column), rows: [...rows] };
  });
}
