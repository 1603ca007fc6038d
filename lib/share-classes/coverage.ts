import { and, asc, desc, eq, type SQL, sql } from 'drizzle-orm';
import { type Database, inFirm, selectRows } from '@/db/database';
import { firmState, funds, records } from '@/db/schema/hub';
import { universeState } from '@/db/schema/universe';
import type { Actor } from '@/lib/accounts/authorize';
import { checkRecord } from '@/lib/check/check-record';
import { blocksReady } from '@/lib/check/rules';
import type { CoverageQuery, CoverageRow, Readiness } from '@/lib/contract/endpoints/coverage';
import { type Selection, selectionFromText, selectionOf } from '@/lib/contract/schemas/selection';
import { isClosed } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import {
  DATA_TYPE_OF,
  DATA_TYPES,
  type DataType,
  keyedBy,
  STANDARD_IDS,
  STANDARD_OF,
  type StandardId,
} from '@/lib/standards/registry';
import { isReadyToday, recordOfFund } from '@/lib/store/sql';
import { UNIVERSE_AS_FUNDS } from '@/lib/store/universe';
import { findShareClass } from './edits';
import { isSelected } from './selection';
import { findingView } from './views/findings';

interface Listed {
  isin: string;
  name: string | null;
  closedFrom: string | null;
  ready: Partial<Record<StandardId, boolean>>;
}

function readinessFilter(dataType: DataType, wanted: CoverageQuery[DataType]): SQL | undefined {
  if (!wanted) return undefined;
  const record = sql`select from ${records} where ${recordOfFund} and ${records.standard} = ${STANDARD_OF[dataType]}`;
  if (wanted === 'no_data') return sql`not exists (${record})`;
  return wanted === 'ready'
    ? sql`exists (${record} and ${isReadyToday})`
    : sql`not exists (${record} and ${isReadyToday})`;
}

function selectionIn(query: CoverageQuery): Selection {
  const selection = query.selection ? selectionFromText(query.selection) : undefined;
  const isins = query.isins ? query.isins.split(',').map((isin) => isin.trim().toUpperCase()) : undefined;
  return selectionOf({ isins, selection });
}

async function filtersOf(tx: Database, firmId: string, query: CoverageQuery, selection: Selection): Promise<SQL[]> {
  const filters = [
    Object.values(selection).some(Boolean) ? await isSelected(tx, firmId, selection) : undefined,
    ...DATA_TYPES.map((dataType) => readinessFilter(dataType, query[dataType])),
  ];
  return filters.filter((filter) => filter !== undefined);
}

/** `funds_like`, from the migrations, uses an index of trigrams. That is no help with less than three letters. */
function sourceOf(search: string | undefined, isOfUniverse: boolean): SQL {
  const all = isOfUniverse ? UNIVERSE_AS_FUNDS : sql`${funds}`;
  if (!search) return all;
  const pattern = `%${search.replace(/[\\%_]/g, '\\$&')}%`;
  if (!isOfUniverse && /[a-z\d]{3}/i.test(search)) return sql`funds_like(${pattern}) as funds`;
  return sql`(select * from ${all} where search_text like lower(${pattern})) as funds`;
}

const rowOf = ({ isin, name, closedFrom, ready }: Listed): CoverageRow => ({
  isin,
  fund_name: name,
  ...keyedBy('readyFlag', ({ id }) => ready[id] === true),
  data_types: STANDARD_IDS.filter((standard) => standard in ready).map((standard) => DATA_TYPE_OF[standard]),
  closed_from: closedFrom,
});

function pageStatement(firmId: string, query: CoverageQuery, filters: SQL[], isOfUniverse: boolean): SQL {
  const columns = query.sort === 'fund_name' ? [funds.name, funds.isin] : [funds.isin];
  const order = sql.join(columns.map(query.direction === 'asc' ? asc : desc), sql`, `);
  const kept = isOfUniverse
    ? sql`select ${universeState.size} from ${universeState} where ${eq(universeState.firmId, firmId)}`
    : sql`select ${firmState.fundCount} from ${firmState} where ${eq(firmState.firmId, firmId)}`;
  const total = query.search || filters.length > 0 ? sql`select count(*)::int from wanted` : kept;
  // One statement, so that a search runs once for both the page and the total. Only the page's records are read.
  return sql`
    with wanted as (select * from ${sourceOf(query.search, isOfUniverse)} where ${and(eq(funds.firmId, firmId), ...filters)})
    select (${total}) as total, json_agg(json_build_object(
      'isin', ${funds.isin}, 'name', ${funds.name}, 'closedFrom', ${funds.closedFrom},
      'ready', (select coalesce(json_object_agg(${records.standard}, ${isReadyToday}), '{}') from ${records} where ${recordOfFund})
    ) order by ${order})::text as page
    from (select * from wanted as funds order by ${order} limit ${query.limit ?? null} offset ${query.offset}) as funds`;
}

export function coverage({ firmId }: Actor, query: CoverageQuery): Promise<{ rows: CoverageRow[]; total: number }> {
  return inFirm(firmId, async (tx) => {
    // The universe is the list itself, and no filter on it: its ISINs without any data have rows too.
    const { universe, ...rest } = selectionIn(query);
    const statement = pageStatement(firmId, query, await filtersOf(tx, firmId, query, rest), universe === true);
    const [found] = await selectRows<{ total: number | null; page: string | null }>(tx, statement);
    const listed: Listed[] = JSON.parse(found?.page ?? '[]');
    return { rows: listed.map(rowOf), total: found?.total ?? 0 };
  });
}

export async function readinessOf({ firmId }: Actor, isin: string, dataType: DataType): Promise<Readiness> {
  const shareClass = await inFirm(firmId, (tx) => findShareClass(tx, firmId, isin));
  const standard = STANDARD_OF[dataType];
  const closed = isClosed(shareClass, todayUtc());
  if (!shareClass.records[standard]) return { has_record: false, closed, ready: false, blockers: [] };
  const { ready, findings } = checkRecord(shareClass, standard, todayUtc());
  return { has_record: true, closed, ready, blockers: findings.filter(blocksReady).map(findingView) };
}
