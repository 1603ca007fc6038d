import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import type { PGlite } from '@electric-sql/pglite';
import { dataPath } from '@/lib/runtime/paths';
import type { Connection } from './database';
import { lockFolder } from './folder-lock';

async function openOrCreate(folder: string): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite');
  if (!existsSync(folder)) {
    // A kill during the first start must not leave half a database under the real name.
    const draft = `${folder}.new`;
    rmSync(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    renameSync(draft, folder);
  }
  const { pg_trgm } = await import('@electric-sql/pglite/contrib/pg_trgm');
  const { btree_gin } = await import('@electric-sql/pglite/contrib/btree_gin');
  return PGlite.create(folder, { extensions: { pg_trgm, btree_gin } });
}

export async function openEmbedded(): Promise<Connection> {
  const { drizzle } = await import('drizzle-orm/pglite');
  mkdirSync(dataPath(), { recursive: true, mode: 0o700 });
  const unlock = lockFolder(dataPath());
  const folder = dataPath('database');
  try {
    const client = await openOrCreate(folder);
    return { db: drizzle(client), close: () => client.close().finally(unlock) };
  } catch (cause) {
    unlock();
    const reason = cause instanceof Error ? cause.message : 'the folder is damaged or not writable';
    throw new Error(`The database in ${folder} could not be opened: ${reason}`, { cause });
  }
}
