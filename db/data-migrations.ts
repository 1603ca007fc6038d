import { eq, sql } from 'drizzle-orm';
import { boolean, pgTable, text } from 'drizzle-orm/pg-core';
import type { Database } from './database';

/** A change to stored data that SQL alone cannot make. It runs after all of the schema's migrations, as the owner. */
export interface DataMigration {
  /** Stored, so it never changes. */
  name: string;
  /** Migrates one batch after `cursor`, which is null at first. Gives the next cursor, or null when nothing is left. */
  step(tx: Database, cursor: string | null): Promise<string | null>;
}

const progress = pgTable('data_migrations', {
  name: text('name').primaryKey(),
  cursor: text('cursor'),
  done: boolean('done').notNull(),
});

/** One batch with its cursor is one transaction, so a start that is cut off goes on there, and servers take turns. */
function nextBatch(db: Database, { name, step }: DataMigration): Promise<boolean> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended('migrations', 0))`);
    await tx.execute(
      sql`create table if not exists data_migrations (name text primary key, cursor text, done boolean not null)`,
    );
    const [before] = await tx.select().from(progress).where(eq(progress.name, name));
    if (before?.done) return false;
    const cursor = await step(tx, before?.cursor ?? null);
    const set = { cursor, done: cursor === null };
    await tx
      .insert(progress)
      .values({ name, ...set })
      .onConflictDoUpdate({ target: progress.name, set });
    return !set.done;
  });
}

/** Runs each to its end, in their order. */
export async function migrateData(db: Database, migrations: DataMigration[]): Promise<void> {
  for (const migration of migrations) while (await nextBatch(db, migration));
}
