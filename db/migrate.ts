import { sql } from 'drizzle-orm';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import { bigint, pgTable, text } from 'drizzle-orm/pg-core';
import { shippedPath } from '@/lib/runtime/paths';
import { installBoss } from './boss';
import type { Database } from './database';

const applied = pgTable('migrations', {
  writtenAt: bigint('written_at', { mode: 'number' }).primaryKey(),
  hash: text('hash').notNull(),
});

/** The migrations that the database lacks. Throws if it has one that this version does not know. */
async function pendingMigrations(db: Database): Promise<MigrationMeta[]> {
  const migrations = readMigrationFiles({ migrationsFolder: shippedPath('db', 'migrations') });
  const done = new Set((await db.select().from(applied)).map((row) => row.writtenAt));
  const known = new Set(migrations.map((migration) => migration.folderMillis));
  if ([...done].some((writtenAt) => !known.has(writtenAt))) {
    throw new Error('This database was written by a newer Data Hub. Upgrade, or restore an older backup.');
  }
  return migrations.filter(({ folderMillis }) => !done.has(folderMillis));
}

/** Drizzle's own migrator takes no lock. This one holds a transaction's lock, which also works through PgBouncer. */
export async function migrate(db: Database): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended('migrations', 0))`);
    await tx.execute(sql`create table if not exists migrations (written_at bigint primary key, hash text not null)`);
    for (const { folderMillis, hash, sql: statements } of await pendingMigrations(tx)) {
      for (const statement of statements) await tx.execute(sql.raw(statement));
      await tx.insert(applied).values({ writtenAt: folderMillis, hash });
    }
    await installBoss(tx);
  });
}

/** Changes nothing, and throws unless the database is at exactly this version. */
export async function requireMigrated(db: Database): Promise<void> {
  const hasTable = await db.$count(sql`pg_class`, sql`oid = to_regclass('migrations')`);
  if (!hasTable || (await pendingMigrations(db)).length > 0) {
    throw new Error('This database is older than this Data Hub. Deploy to production, or run `fund-data-hub migrate`.');
  }
}
