import { type SQL, sql } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT, PgTransactionConfig } from 'drizzle-orm/pg-core';
import { isServerless } from '@/lib/runtime/serverless';
import { inTurn } from '@/lib/runtime/turns';
import { type DataMigration, migrateData } from './data-migrations';
import { openEmbedded } from './embedded/open';
import { migrate, requireMigrated } from './migrate';
import { openServer } from './server';

/** Either engine, or a transaction on it. */
export type Database = PgDatabase<PgQueryResultHKT>;

export interface Connection {
  db: Database;
  /** Resolves if the database is well. */
  ping(): Promise<unknown>;
  /** For an engine that must clear deleted rows from its files itself. */
  noteErased?(): void;
  /** For an engine with one connection: a database on which each statement is a transaction that `setUp` begins. */
  stepwise?(setUp: SQL): Database;
  close(): Promise<void>;
}

// Pages, route handlers and middleware each get their own copy of this module, and must share one connection.
const shared = globalThis as { hubConnection?: Promise<Connection>; hubDataMigrations?: DataMigration[] };

/** Names the data migrations, which stand above this folder. Whatever may open an older database calls it first. */
export function migrateDataWith(migrations: DataMigration[]): void {
  shared.hubDataMigrations = migrations;
}

async function migrateAll(db: Database): Promise<void> {
  await migrate(db);
  await migrateData(db, shared.hubDataMigrations ?? []);
}

async function connect(prepare: (db: Database) => Promise<void>): Promise<Connection> {
  const url = process.env.DATABASE_URL;
  const opened = url ? openServer(url) : await openEmbedded();
  try {
    await prepare(opened.db);
  } catch (error) {
    await opened.close();
    throw error;
  }
  return opened;
}

export const migrateDatabase = async (): Promise<void> => (await connect(migrateAll)).close();

export function connection(): Promise<Connection> {
  // A serverless function may belong to a preview, so there only the production build migrates.
  shared.hubConnection ??= connect(isServerless() ? requireMigrated : migrateAll).catch((error: unknown) => {
    shared.hubConnection = undefined;
    throw error;
  });
  return shared.hubConnection;
}

/**
 * The migrated database, as its owner: row-level security does not apply. For accounts and the operator only; a firm's
 * data goes through `inFirm`. The embedded engine has one connection, so using this inside a transaction hangs.
 */
export const database = async (): Promise<Database> => (await connection()).db;

/** Call it within a transaction that erases data for good. */
export const noteErased = async (): Promise<void> => (await connection()).noteErased?.();

export async function closeDatabase(): Promise<void> {
  const open = shared.hubConnection;
  shared.hubConnection = undefined;
  // A connection that is still being tried, and fails, leaves nothing to close.
  await (await open?.catch(() => undefined))?.close();
}

/**
 * Statistics know nothing of a firm that has just grown, and the embedded engine gathers none. The planner then expects
 * one row, and joins by scanning the firm once for each of 100,000, or checks each foreign key by scanning the table.
 * A join that is ruled out but cannot be avoided gets a huge cost, which must not set off the JIT compiler.
 */
export const STEADY_PLANS = sql`set_config('enable_nestloop', 'off', true), set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`;

const asFirm = (firmId: string): SQL =>
  sql`select set_config('role', 'hub_firm', true), set_config('hub.firm_id', ${firmId}, true), ${STEADY_PLANS}`;

/** One transaction under the role that row-level security confines to this firm. */
export async function inFirm<T>(
  firmId: string,
  work: (tx: Database) => Promise<T>,
  config?: PgTransactionConfig,
): Promise<T> {
  return (await database()).transaction(async (tx) => {
    await tx.execute(asFirm(firmId));
    return work(tx);
  }, config);
}

/** Like `inFirm`, for reading in several queries that must all see the same moment. */
export const readFirm = <T>(firmId: string, work: (tx: Database) => Promise<T>): Promise<T> =>
  inFirm(firmId, work, { isolationLevel: 'repeatable read' });

/** The embedded engine has one process, so this keeps a firm's changes and long reads apart. */
const alone = <T>(firmId: string, work: () => Promise<T>): Promise<T> => inTurn(`records of ${firmId}`, 1, work);

/**
 * `readFirm` for work that may take seconds. The embedded engine's one connection serves others between its statements,
 * and there the firm's changes wait for it instead.
 */
export async function readFirmAtLength<T>(firmId: string, work: (tx: Database) => Promise<T>): Promise<T> {
  const { stepwise } = await connection();
  return stepwise ? alone(firmId, () => work(stepwise(asFirm(firmId)))) : readFirm(firmId, work);
}

/** On each server only the first of a firm's changes takes a connection, so that its queue leaves the pool to others. */
export const inFirmsTurn = <T>(firmId: string, work: () => Promise<T>): Promise<T> =>
  inTurn(`changes of ${firmId}`, 1, work);

/** `changeFirm` for a caller that has the firm's turn. */
export async function lockingFirm<T>(firmId: string, work: (tx: Database) => Promise<T>): Promise<T> {
  const locking = (): Promise<T> =>
    inFirm(firmId, async (tx) => {
      await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${firmId}, 0))`);
      return work(tx);
    });
  return (await connection()).stepwise ? alone(firmId, locking) : locking();
}

/** Like `inFirm`, and waits until no other change to this firm's data is under way, on any server. */
export const changeFirm = <T>(firmId: string, work: (tx: Database) => Promise<T>): Promise<T> =>
  inFirmsTurn(firmId, () => lockingFirm(firmId, work));

/** The rows of a raw query, which the two drivers return differently. */
export async function selectRows<Row>(db: Database, query: SQL): Promise<Row[]> {
  const result = (await db.execute(query)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? result : result.rows;
}
