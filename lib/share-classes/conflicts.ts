import { and, asc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { changeFirm, type Database, inFirm, readFirm, selectRows } from '@/db/database';
import { imports, scopeChanges } from '@/db/schema/hub';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type {
  BulkSettlement,
  ConflictFilter,
  ConflictList,
  ConflictSide,
  ScopeChange,
} from '@/lib/contract/endpoints/conflicts';
import { HubError } from '@/lib/contract/error';
import type { Conflict, Side } from '@/lib/record/conflicts';
import { type Contribution, emptyContribution } from '@/lib/record/contribution';
import { todayUtc } from '@/lib/standards/calendar';
import { BASE_STANDARD, DATA_TYPE_OF, STANDARD_OF } from '@/lib/standards/registry';
import type { StandardId } from '@/lib/standards/types';
import { hasId } from '@/lib/store/sql';
import { saveContributions } from './edits';
import { fieldInfoOf, requestedField } from './views/fields';

interface Page {
  limit: number;
  offset: number;
}

type Upload = Pick<typeof imports.$inferSelect, 'id' | 'position' | 'filename' | 'sender' | 'createdAt'>;

const CONFLICT_ID = sql`r.isin || '-' || r.standard || '-' || (c->>'key')`;

/** The firm's open conflicts that pass the filter, each as `c` beside its record `r`. */
export function conflictsWhere(firmId: string, filter: ConflictFilter & { ids?: string[] }): SQL {
  const { isin, import_id, sender, data_type, ids } = filter;
  const today = todayUtc();
  const field = filter.field && requestedField(data_type ?? BASE_STANDARD.dataType, filter.field);
  const standard = field ? field.standard : data_type && STANDARD_OF[data_type];
  const fromImports = (test: SQL): SQL => sql`
    array[(c->'kept'->>'position')::bigint, (c->'offered'->>'position')::bigint]
    && array(select position from imports where firm_id = ${firmId} and ${test})`;
  const tests = and(
    sql`r.firm_id = ${firmId} and r.conflicts is not null`,
    sql`coalesce(c->>'from', '') <= ${today} and coalesce(c->>'until' > ${today}, true)`,
    isin ? sql`r.isin = ${isin}` : undefined,
    standard ? sql`r.standard = ${standard}` : undefined,
    field ? sql`c->>'id' = ${field.id}` : undefined,
    import_id === undefined ? undefined : fromImports(hasId(imports.id, import_id)),
    sender === undefined ? undefined : fromImports(eq(imports.sender, sender)),
    ids && inArray(sql`r.isin`, [...new Set(ids.map((id) => id.slice(0, 12)))]),
    ids && inArray(CONFLICT_ID, ids),
  );
  return sql`from records r, json_array_elements(r.conflicts) as c where ${tests}`;
}

function sideView({ value, state, date, position, edited }: Side, uploads: Upload[]): ConflictSide {
  const upload = uploads.find((other) => other.position === position);
  return {
    value: value || null,
    state,
    date,
    source: upload ? (upload.sender ?? upload.filename) : edited ? 'An edit' : 'Data Hub',
    import_id: upload?.id ?? null,
    filename: upload?.filename ?? null,
    uploaded_at: upload?.createdAt.toISOString() ?? null,
  };
}

async function uploadsBehind(tx: Database, firmId: string, conflicts: Conflict[]): Promise<Upload[]> {
  const positions = conflicts.flatMap(({ kept, offered }) => [kept.position ?? [], offered.position ?? []].flat());
  const { id, position, filename, sender, createdAt } = imports;
  return tx
    .select({ id, position, filename, sender, createdAt })
    .from(imports)
    .where(and(eq(imports.firmId, firmId), inArray(position, [...new Set(positions)])));
}

export function openConflicts({ firmId }: Actor, query: ConflictFilter & Page): Promise<ConflictList> {
  return readFirm(firmId, async (tx) => {
    const wanted = conflictsWhere(firmId, query);
    const page = await selectRows<{
      id: string;
      isin: string;
      standard: StandardId;
      name: string | null;
      text: string;
    }>(
      tx,
      sql`select p.*, (select name from funds f where f.firm_id = ${firmId} and f.isin = p.isin) as name from (
        select ${CONFLICT_ID} as id, r.isin, r.standard, c::text as text ${wanted}
        order by r.isin, r.standard, c->>'id', c->>'key' limit ${query.limit} offset ${query.offset}) as p`,
    );
    const [counted] = await selectRows<{ total: number }>(tx, sql`select count(*)::int as total ${wanted}`);
    const fields = await selectRows<{ standard: StandardId; id: string; count: number }>(
      tx,
      sql`select r.standard, c->>'id' as id, count(*)::int as count
        ${conflictsWhere(firmId, { ...query, field: undefined, data_type: undefined })} group by 1, 2 order by 3 desc, 1, 2`,
    );
    const found = page.map((row) => ({ ...row, conflict: JSON.parse(row.text) as Conflict }));
    const uploads = await uploadsBehind(
      tx,
      firmId,
      found.map(({ conflict }) => conflict),
    );
    return {
      rows: found.map(({ id, isin, standard, name, conflict }) => ({
        id,
        isin,
        fund_name: name,
        data_type: DATA_TYPE_OF[standard],
        field: fieldInfoOf({ standard, id: conflict.id }),
        scope: conflict.scope ?? null,
        kept: sideView(conflict.kept, uploads),
        offered: sideView(conflict.offered, uploads),
      })),
      total: counted?.total ?? 0,
      fields: fields.map(({ count, ...name }) => ({ field: fieldInfoOf(name), count })),
    };
  });
}

/** Gives how many were settled. */
export function settleMany(actor: Actor, { take, expected, ...filter }: BulkSettlement): Promise<number> {
  const { firmId } = actor;
  if (expected === undefined && Object.values(filter).every((value) => value === undefined))
    throw new HubError(422, 'Name an import, a field, a sender or an ISIN, or say how many conflicts you expect.');
  return changeFirm(firmId, async (tx) => {
    const found = await selectRows<{ isin: string; standard: StandardId; key: string; cell: string }>(
      tx,
      sql`select r.isin, r.standard, c->>'key' as key, concat_ws(' ', r.isin, r.standard, c->>'id', c->>'scope') as cell
        ${conflictsWhere(firmId, filter)}`,
    );
    if (expected !== undefined && expected !== found.length)
      throw new HubError(409, 'The conflicts have changed in the meantime. Look at them again.');
    if (take === 'offered' && new Set(found.map(({ cell }) => cell)).size < found.length)
      throw new HubError(422, 'Some fields have been offered more than one value. Settle those singly, or by import.');

    const note = `Settled a conflict with the ${take} value`;
    const byIsin = new Map<string, Contribution[]>();
    for (const { isin, standard, key } of found) {
      const others = byIsin.get(isin) ?? [];
      const known = others.find((other) => other.standard === standard);
      if (known) known.settles?.push({ key, take });
      else
        byIsin.set(isin, [...others, { ...emptyContribution('edit', standard, isin), note, settles: [{ key, take }] }]);
    }
    await saveContributions(tx, actor, [...byIsin.keys()], ({ isin }) => byIsin.get(isin) ?? []);
    if (found.length > 0) await logActivity(tx, actor, 'edit', { what: note, values: found.length });
    return found.length;
  });
}

export async function settleOne(actor: Actor, id: string, take: BulkSettlement['take']): Promise<void> {
  if ((await settleMany(actor, { take, ids: [id] })) === 0)
    throw new HubError(404, 'There is no such open conflict. It was settled, or one of its values has changed.');
}

export function scopeChangesOf({ firmId }: Actor, page: Page): Promise<{ rows: ScopeChange[]; total: number }> {
  const isOwn = eq(scopeChanges.firmId, firmId);
  return readFirm(firmId, async (tx) => {
    const rows = await tx
      .select()
      .from(scopeChanges)
      .where(isOwn)
      .orderBy(asc(scopeChanges.isin), asc(scopeChanges.standard))
      .limit(page.limit)
      .offset(page.offset);
    return {
      rows: rows.map(({ isin, standard, before, after }) => ({
        isin,
        data_type: DATA_TYPE_OF[standard],
        before,
        after,
      })),
      total: await tx.$count(scopeChanges, isOwn),
    };
  });
}

export async function dismissChanges({ firmId }: Actor): Promise<void> {
  await inFirm(firmId, (tx) => tx.delete(scopeChanges).where(eq(scopeChanges.firmId, firmId)));
}
