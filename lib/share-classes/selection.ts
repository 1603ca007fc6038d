import { and, eq, not, type SQL, sql } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { funds } from '@/db/schema/hub';
import { HubError } from '@/lib/contract/error';
import type { FieldTest, Selection } from '@/lib/contract/schemas/selection';
import { convertEdit } from '@/lib/convert/edit';
import { todayUtc } from '@/lib/standards/calendar';
import { amongIsins } from '@/lib/store/sql';
import { isInUniverse, universeRows } from '@/lib/store/universe';
import { type Column, columnOf, comparable, valuesSql } from './columns';

interface ReadTest {
  column: Column;
  /** As records hold them. The empty string stands for no value. */
  wanted: string[];
  from?: string;
  to?: string;
}

/** Reads each value as an edit would, so that "Germany" finds DE. One that no record could hold is refused. */
export function readTest({ is = [], from, to, ...name }: FieldTest): ReadTest {
  const column = columnOf(name);
  const { field, label } = column;
  function read(text = ''): string {
    const converted = convertEdit(field, text, true);
    if (converted.state === 'invalid') throw new HubError(422, `${label}: ${converted.message}`);
    return 'value' in converted ? converted.value : '';
  }
  const wanted = is.map(read).flatMap((value) => (field.separator ? value.split(field.separator) : value));
  return { column, wanted, from: read(from), to: read(to) };
}

async function conditionOf(tx: Database, firmId: string, test: FieldTest, day: string): Promise<SQL> {
  const { column, wanted, from, to } = readTest(test);
  const list = sql`array(select folded(trim(json_array_elements_text(${JSON.stringify(wanted)}::text::json))))`;
  const bound = (text: string): SQL => comparable(column.field, sql`${text}::text`);
  const own = comparable(column.field, sql`own`);
  const bounds = and(from ? sql`${own} >= ${bound(from)}` : undefined, to ? sql`${own} <= ${bound(to)}` : undefined);
  return sql`exists (select from unnest(coalesce(${await valuesSql(tx, firmId, column, day)}, array[''])) as own
    where folded(own) = any(${list}) or (own <> '' and ${bounds ?? sql`false`}))`;
}

/**
 * A selection as a condition on the table `funds`. It tests the values that an export of that day would give, so a held
 * value counts as none. Of a cell with several values, one is enough.
 */
export async function isSelected(
  tx: Database,
  firmId: string,
  { isins, where, except, universe }: Selection,
  day: string = todayUtc(),
): Promise<SQL> {
  const conditions = [eq(funds.firmId, firmId)];
  if (isins) conditions.push(amongIsins(funds.isin, isins));
  if (universe) conditions.push(isInUniverse);
  if (except?.length) conditions.push(not(amongIsins(funds.isin, except)));
  for (const test of where ?? []) conditions.push(await conditionOf(tx, firmId, test, day));
  return sql`(${sql.join(conditions, sql` and `)})`;
}

async function isinsWhere(tx: Database, condition: SQL): Promise<string[]> {
  const [found] = await tx
    .select({ isins: sql<string | null>`string_agg(${funds.isin}, ',' order by ${funds.isin})` })
    .from(funds)
    .where(condition);
  return found?.isins?.split(',') ?? [];
}

/** In order. */
export const selectedIsins = async (tx: Database, firmId: string, selection: Selection): Promise<string[]> =>
  isinsWhere(tx, await isSelected(tx, firmId, selection));

/** The ISINs that a selection names, by a list or by the universe, but for which the firm has nothing. */
export async function absentIsins(
  tx: Database,
  firmId: string,
  { isins, except, universe }: Selection,
): Promise<string[]> {
  const named = universe ? (await universeRows(tx, firmId, isins ?? undefined)).map(({ isin }) => isin) : isins;
  if (!named) return [];
  const passedOver = new Set([...(await selectedIsins(tx, firmId, { isins: named })), ...(except ?? [])]);
  return [...new Set(named)].filter((isin) => !passedOver.has(isin));
}
