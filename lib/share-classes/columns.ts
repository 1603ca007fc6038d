import { and, asc, eq, type SQL, sql } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { funds, records } from '@/db/schema/hub';
import { HubError } from '@/lib/contract/error';
import type { ColumnName, ColumnView, ListedCell } from '@/lib/contract/schemas/columns';
import { displayValue } from '@/lib/convert/display';
import { contentOf, filledIds, stateOfCell } from '@/lib/record/contribution';
import { recordAsOf } from '@/lib/record/fold';
import type { ShareClass } from '@/lib/record/types';
import { fieldOf, qualify } from '@/lib/standards/fields';
import { isKeyFact, KEY_FACTS } from '@/lib/standards/key-facts';
import { STANDARDS } from '@/lib/standards/standards';
import { type Field, STANDARD_IDS } from '@/lib/standards/types';
import { recordStoreOf } from '@/lib/store/database-store';
import { pagesOf } from '@/lib/store/record-store';
import { recordOfFund } from '@/lib/store/sql';
import { fieldInfoOf, fieldRefOf, requestedField } from './views/fields';

/** What a list shows, sorts or filters by: one field, or a key fact, which the first of several fields gives. */
export interface Column {
  name: ColumnName;
  label: string;
  /** Says how its values are typed and compared. */
  field: Field;
  sources: { field: Field; standIn?: string }[];
}

export function columnOf({ data_type, field: key }: ColumnName): Column {
  if (data_type) {
    const field = requestedField(data_type, key);
    if (field.qualifiedBy === 'country' && !field.qualifier)
      throw new HubError(422, `${field.label} needs a country, as in ${qualify(field, 'DE').key}.`);
    return { name: { data_type, field: key }, label: field.label, field, sources: [{ field }] };
  }
  const sources = STANDARD_IDS.flatMap((standard) =>
    (STANDARDS[standard].keyFacts ?? [])
      .filter(({ fact }) => fact === key)
      .map(({ id, standIn }) => ({ field: fieldOf(standard, id), standIn })),
  ).sort((a, b) => Number(Boolean(a.standIn)) - Number(Boolean(b.standIn)));
  if (!isKeyFact(key) || !sources[0]) throw new HubError(422, `"${key}" is not a key fact. Give its data type.`);
  return { name: { field: key }, label: KEY_FACTS[key], field: sources[0].field, sources };
}

export const columnViewOf = ({ name, label, field }: Column): ColumnView => ({
  name,
  label,
  field: fieldInfoOf(field),
});

/** A field that is named without a language stands for itself in every language. */
const inAnyLanguage = ({ qualifiedBy, qualifier }: Field): boolean => qualifiedBy === 'language' && !qualifier;

const isIsin = ({ standard, id }: Field): boolean => id === STANDARDS[standard].roles.isin;

/** A valid value comes before one that is held or invalid. */
export function cellIn({ isin, records: own }: ShareClass, { sources }: Column): ListedCell | null {
  const cells = sources.flatMap(({ field, standIn }) => {
    const record = own[field.standard];
    const isOwn = (id: string): boolean => id === field.id || id.startsWith(`${field.id}(`);
    const ids = record && inAnyLanguage(field) ? filledIds(record).filter(isOwn).sort() : [field.id];
    return ids.flatMap((id) => {
      const value = isIsin(field) ? isin : record && contentOf(record, id);
      if (!value) return [];
      const state = stateOfCell(value, record?.flagged[id]?.state);
      const shown = state === 'invalid' ? value : displayValue(field, value);
      return { value, shown, state, field: fieldRefOf({ standard: field.standard, id }), stand_in: standIn ?? null };
    });
  });
  return cells.find(({ state }) => state === 'ok') ?? cells[0] ?? null;
}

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
  for await (const { items } of pagesOf(isins, (some) => store.shareClassPage(some, { standard }))) {
    for (const { isin, records: own } of items) {
      const values = own[standard] ? recordAsOf(own[standard], day).values : {};
      cells[isin] = Object.fromEntries(Object.entries(values).filter(([key]) => key.startsWith(id)));
    }
  }
  return cells;
}

async function fieldValues(tx: Database, firmId: string, field: Field, day: string): Promise<SQL> {
  const { standard, id, separator } = field;
  if (isIsin(field)) return sql`array[${funds.isin} collate "default"]`;
  const due = JSON.stringify(await dueCells(tx, firmId, field, day));
  const cells = sql`coalesce(((select ${due}::text::jsonb)->${funds.isin})::json,
    (select ${records.record}->'values' from ${records} where ${recordOfFund} and ${records.standard} = ${standard}))`;
  const texts = inAnyLanguage(field)
    ? sql`select value from json_each_text(${cells}) where key = ${id} or starts_with(key, ${`${id}(`}) order by key`
    : sql`select ${cells}->>${id}::text as value`;
  const parts = separator ? sql`string_to_array(value, ${separator})` : sql`array[value]`;
  return sql`(select array_agg(trim(part)) from (${texts} offset 0) as cell, unnest(${parts}) as part where part is not null)`;
}

/** In a query on `funds`, the column's valid values on that day as an array, or null. A cell may hold several. */
export async function valuesSql(tx: Database, firmId: string, { sources }: Column, day: string): Promise<SQL> {
  const each: SQL[] = [];
  for (const { field } of sources) each.push(await fieldValues(tx, firmId, field, day));
  return sql`coalesce(${sql.join(each, sql`, `)})`;
}

const NUMBERS: Field['type'][] = ['integer', 'decimal', 'decimal_or_code', 'year'];

/** A value of the field as it is compared: a number as a number, and text without case and accents. */
export const comparable = ({ type }: Field, value: SQL): SQL =>
  NUMBERS.includes(type)
    ? sql`substring(${value} from '^-?[0-9]+(?:[.][0-9]+)?$')::numeric`
    : sql`(folded(${value}) collate "C")`;
