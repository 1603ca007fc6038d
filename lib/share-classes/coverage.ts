import { and, eq, type SQL, sql } from 'drizzle-orm';
import { type Database, inFirm, selectRows } from '@/db/database';
import { firmState, funds, records } from '@/db/schema/hub';
import { universeState } from '@/db/schema/universe';
import type { Actor } from '@/lib/accounts/authorize';
import { checkRecord } from '@/lib/check/check-record';
import { blocksReady } from '@/lib/check/rules';
import type { CoverageQuery, CoverageRow, FundListRequest, Readiness } from '@/lib/contract/endpoints/coverage';
import { selectionFromText, selectionOf } from '@/lib/contract/schemas/selection';
import { isBegun as isRecordBegun } from '@/lib/record/begun';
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
import { isBegun, isReadyToday, recordOfFund } from '@/lib/store/sql';
import { UNIVERSE_AS_FUNDS } from '@/lib/store/universe';
import { findShareClass } from './edits';
import { isSelected } from './selection';
import { findingView } from './views/findings';

/** How many ISINs are tried first. If they fill the page, a search is broad, and its other matches are only counted. */
const TRIED_FIRST = 600;

interface Listed {
  isin: string;
  name: string | null;
  closedFrom: string | null;
  records: Partial<Record<StandardId, { ready: boolean; isBegun: boolean }>>;
}

/** `sort` may be an expression on `funds`. */
type PageRequest = Omit<FundListRequest, 'columns' | 'sort'> & { sort: CoverageQuery['sort'] | SQL };

interface Page {
  rows: CoverageRow[];
  total: number;
}

function readinessFilter(dataType: DataType, wanted: CoverageQuery[DataType]): SQL | undefined {
  if (!wanted) return undefined;
  const record = sql`select from ${records} where ${recordOfFund} and ${records.standard} = ${STANDARD_OF[dataType]}`;
  if (wanted === 'no_data') return sql`not exists (${record} and ${isBegun})`;
  if (wanted === 'faulty') return sql`exists (${record} and ${isBegun} and not ${isReadyToday})`;
  return wanted === 'ready'
    ? sql`exists (${record} and ${isReadyToday})`
    : sql`not exists (${record} and ${isReadyToday})`;
}

async function filtersOf(tx: Database, firmId: string, request: PageRequest): Promise<SQL[]> {
  const { selection = {} } = request;
  const filters = [
    Object.values(selection).some(Boolean) ? await isSelected(tx, firmId, selection) : undefined,
    ...DATA_TYPES.map((dataType) => readinessFilter(dataType, request[dataType])),
  ];
  return filters.filter((filter) => filter !== undefined);
}

/** The index of trigrams behind `funds_like`, from the migrations, is no help with less than three letters. */
const isIndexed = (search: string): boolean => /[a-z\d]{3}/i.test(search.normalize('NFKD').replace(/\p{M}/gu, ''));

const matches = (search: string): SQL => sql`search_text like all((select search_patterns(${search}))::text[])`;

function sourceOf(search: string | undefined, isOfUniverse: boolean): SQL {
  const all = isOfUniverse ? UNIVERSE_AS_FUNDS : sql`${funds}`;
  if (!search) return all;
  if (!isOfUniverse && isIndexed(search)) return sql`funds_like(${search}) as funds`;
  return sql`(select * from ${all} where ${matches(search)}) as funds`;
}

const rowOf = ({ isin, name, closedFrom, records: own }: Listed): CoverageRow => ({
  isin,
  fund_name: name,
  ...keyedBy('readyFlag', ({ id }) => own[id]?.ready === true),
  data_types: STANDARD_IDS.filter((standard) => own[standard]).map((standard) => DATA_TYPE_OF[standard]),
  begun: STANDARD_IDS.filter((standard) => own[standard]?.isBegun).map((standard) => DATA_TYPE_OF[standard]),
  closed_from: closedFrom,
});

/** One statement, so that `wanted` is worked out once for both the page and the total. */
async function pageOf(tx: Database, request: PageRequest, wanted: SQL, total: SQL): Promise<Page> {
  const { sort, limit, offset } = request;
  const direction = sql.raw(request.direction);
  // The search text begins with the name, without case and accents.
  const key = sort === 'fund_name' ? sql`case when name is not null then search_text collate "C" end` : sort;
  const order = key === 'isin' ? sql`isin ${direction}` : sql`sort_key ${direction} nulls last, isin ${direction}`;
  const [found] = await selectRows<{ total: number | null; page: string | null }>(
    tx,
    sql`with wanted as (${wanted})
    select (${total}) as total, json_agg(json_build_object(
      'isin', ${funds.isin}, 'name', ${funds.name}, 'closedFrom', ${funds.closedFrom},
      'records', (select coalesce(json_object_agg(${records.standard},
        json_build_object('ready', ${isReadyToday}, 'isBegun', ${isBegun})), '{}') from ${records} where ${recordOfFund})
    ) order by ${order})::text as page
    from (select *, ${key === 'isin' ? sql`null` : key} as sort_key from wanted as funds
      order by ${order} limit ${limit ?? null} offset ${offset}) as funds`,
  );
  const listed: Listed[] = JSON.parse(found?.page ?? '[]');
  return { rows: listed.map(rowOf), total: found?.total ?? 0 };
}

/** The page of a broad search, without fetching and sorting all of its matches. Undefined if it is not broad. */
async function broadPage(tx: Database, firmId: string, request: PageRequest): Promise<Page | undefined> {
  const { search, sort, limit, offset, direction } = request;
  if (!search || !isIndexed(search) || sort !== 'isin' || !limit || offset + limit > TRIED_FIRST) return undefined;
  // Told the limit, a planner without statistics takes it for most of the firm, and reads and sorts every ISIN.
  const first = sql`select * from funds where ${eq(funds.firmId, firmId)} order by isin ${sql.raw(direction)} limit (select ${TRIED_FIRST}::int)`;
  const wanted = sql`select * from (${first}) as funds where ${matches(search)} limit ${offset + limit}`;
  const total = sql`select count_funds_like(${search}) where (select count(*) from wanted) = ${offset + limit}`;
  const page = await pageOf(tx, request, wanted, total);
  return page.total > 0 ? page : undefined;
}

export async function coveragePage(tx: Database, firmId: string, request: PageRequest): Promise<Page> {
  // The universe is the list itself, and no filter on it: its ISINs without any data have rows too.
  const { universe, ...selection } = request.selection ?? {};
  const filters = await filtersOf(tx, firmId, { ...request, selection });
  const broad = filters.length === 0 && !universe && (await broadPage(tx, firmId, request));
  if (broad) return broad;
  const source = sourceOf(request.search, universe === true);
  const wanted = sql`select * from ${source} where ${and(eq(funds.firmId, firmId), ...filters)}`;
  const kept = universe
    ? sql`select ${universeState.size} from ${universeState} where ${eq(universeState.firmId, firmId)}`
    : sql`select ${firmState.fundCount} from ${firmState} where ${eq(firmState.firmId, firmId)}`;
  return pageOf(
    tx,
    request,
    wanted,
    request.search || filters.length > 0 ? sql`select count(*)::int from wanted` : kept,
  );
}

export function coverage({ firmId }: Actor, query: CoverageQuery): Promise<Page> {
  const selection = selectionOf({
    selection: {
      ...(query.selection && selectionFromText(query.selection)),
      ...(query.universe && { universe: true }),
    },
    isins: query.isins ? query.isins.split(',').map((isin) => isin.trim().toUpperCase()) : undefined,
  });
  return inFirm(firmId, (tx) => coveragePage(tx, firmId, { ...query, selection }));
}

export async function readinessOf({ firmId }: Actor, isin: string, dataType: DataType): Promise<Readiness> {
  const shareClass = await inFirm(firmId, (tx) => findShareClass(tx, firmId, isin));
  const standard = STANDARD_OF[dataType];
  const closed = isClosed(shareClass, todayUtc());
  const record = shareClass.records[standard];
  if (!record) return { has_record: false, begun: false, closed, ready: false, blockers: [] };
  const { ready, findings } = checkRecord(shareClass, standard, todayUtc());
  return {
    has_record: true,
    begun: isRecordBegun(record),
    closed,
    ready,
    blockers: findings.filter(blocksReady).map(findingView),
  };
}
