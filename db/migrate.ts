import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { bigint, pgTable, text } from 'drizzle-orm/pg-core';
import { shippedPath } from '@/lib/runtime/paths';
import type { Database } from './database';

const applied = pgTable('migrations', {
  writtenAt: bigint('written_at', { mode: 'number' }).primaryKey(),
  hash: text('hash').notNull(),
});

/** Drizzle's own migrator takes no lock. This one holds a transaction's lock, which also works through PgBouncer. */
export async function migrate(db: Database): Promise<void> {
  const migrations = readMigrationFiles({ migrationsFolder: shippedPath('db', 'migrations') });
  await db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended('migrations', 0))`);
    await tx.execute(sql`create table if not exists migrations (written_at bigint primary key, hash text not null)`);
    const done = new Set((await tx.select().from(applied)).map((row) => row.writtenAt));
    const known = new Set(migrations.map((migration) => migration.folderMillis));
    if ([...done].some((writtenAt) => !known.has(writtenAt))) {
      throw new Error('This database was written by a newer Data Hub. Upgrade, or restore an older backup.');
    }
    for (const { folderMillis, hash, sql: statements } of migrations) {
      if (done.has(folderMillis)) continue;
      for (const statement of statements) await tx.execute(sql.raw(statement));
      await tx.insert(applied).values({ writtenAt: folderMillis, hash });
    }
  });
}
