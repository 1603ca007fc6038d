import { and, asc, eq, not, type SQL, sql } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { funds, records } from '@/db/schema/hub';
import { HubError } from '@/lib/contract/error';
import type { FieldTest, Selection } from '@/lib/contract/schemas/selection';
import { convertEdit } from '@/lib/convert/edit';
import { recordAsOf } from '@/lib/record/fold';
import { todayUtc } from '@/lib/standards/calendar';
import { qualify } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';
import { recordStoreOf } from '@/lib/store/database-store';
import { pagesOf } from '@/lib/store/record-store';
import { amongIsins, recordOfFund } from '@/lib/store/sql';
import { isInUniverse, universeRows } from '@/lib/store/universe';
import { requestedField } from './views/fields';

interface ReadTest {
  field: Field;
  /** As records hold them. The empty string stands for no value. */
  wanted: string[];
}

/** Reads each value as an edit would, so that "Germany" finds DE. One that no record could hold is refused. */
export function readTest({ data_type, field: name, is }: FieldTest): ReadTest {
  const field = requestedField(data_type, name);
  if (field.qualifiedBy === 'country' && !field.qualifier) {
    throw new HubError(422, `${field.label} needs a country, as in ${qualify(field, 'DE').key}.`);
  }
  const wanted = is.flatMap((text) => {
    const converted = convertEdit(field, text, true);
    if (converted.state === 'invalid') throw new HubError(422, `${field.label}: ${converted.message}`);
    if (!('value' in converted)) return [''];
    return field.separator ? converted.value.split(field.separator) : [converted.value];
  });
  return { field, wanted };
}

/** A field that is named without a language stands for itself in every language. */
const inAnyLanguage = ({ qualifiedBy, qualifier }: Field): boolean => qualifiedBy === 'language' && !qualifier;

/** By ISIN, the field's cells in the records that have something pending which is due by that day. */
async function dueCells(tx: Database, firmId: string, field: Field, day: string): Promise<Record<string, object>> {
  const { standard, id } = field;
  const isDue = sql`(${records.upcoming}->0->>'from')::date <= ${day}::date`;
  const due = await tx
    .select({ isin: records.isin })
    .from(records)
    .where(and(eq(records.firmId, firmId), eq(records.standard, standard), isDue))
    .orderBy(asc(records.isin));
  const store = recordStoreOf(tx, firmId);
  const cells: Record<string, object> = {};
  const isins = due.map(({ isin }) => isin);
  for await (const { items } of pagesOf(isins, (some) => store.shareClassPage(some, standard))) {
    for (const { isin, records: own } of items) {
      const values = own[standard] ? recordAsOf(own[standard], day).values : {};
      cells[isin] = Object.fromEntries(Object.entries(values).filter(([key]) => key.startsWith(id)));
    }
  }
  return cells;
}

async function conditionOf(tx: Database, firmId: string, test: FieldTest, day: string): Promise<SQL> {
  const { field, wanted } = readTest(test);
  const { standard, id, separator } = field;
  const list = sql`array(select lower(trim(json_array_elements_text(${JSON.stringify(wanted)}::text::json))))`;
  if (id === STANDARDS[standard].roles.isin) return sql`lower(${funds.isin}) = any(${list})`;

  const due = JSON.stringify(await dueCells(tx, firmId, field, day));
  const cells = sql`coalesce(((select ${due}::text::jsonb)->${funds.isin})::json,
    (select ${records.record}->'values' from ${records} where ${recordOfFund} and ${records.standard} = ${standard}))`;
  const texts = inAnyLanguage(field)
    ? sql`select value from json_each_text(${cells}) where key = ${id} or starts_with(key, ${`${id}(`})`
    : sql`select ${cells}->>${id}::text as value`;
  const parts = separator ? sql`string_to_array(value, ${separator})` : sql`array[value]`;
  return sql`coalesce((select array_agg(lower(trim(part))) from (${texts} offset 0) as cell, unnest(${parts}) as part
    where part is not null), array['']) && ${list}`;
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
