import { mkdirSync } from 'node:fs';
import type { PGlite } from '@electric-sql/pglite';
import { PgDialect } from 'drizzle-orm/pg-core';
import { dataPath } from '@/lib/runtime/paths';
import type { Connection } from '../database';
import { EmbeddedClient } from './client';
import { lockFolder } from './folder-lock';
import { Upkeep } from './upkeep';

export async function openEmbedded(): Promise<Connection> {
  const { drizzle } = await import('drizzle-orm/pglite');
  mkdirSync(dataPath(), { recursive: true, mode: 0o700 });
  const unlock = lockFolder(dataPath());
  const folder = dataPath('database');
  const client = await EmbeddedClient.open(folder).catch((cause: Error) => {
    unlock();
    throw new Error(`The database in ${folder} could not be opened: ${cause.message}`);
  });
  const dialect = new PgDialect();
  const upkeep = new Upkeep(client, dataPath('erased'));
  return {
    db: drizzle({ client: client as unknown as PGlite }),
    stepwise: (setUp) => drizzle({ client: client.stepwise(dialect.sqlToQuery(setUp)) as unknown as PGlite }),
    ping: () => client.ping(),
    noteErased: () => upkeep.noteErased(),
    close: () =>
      upkeep
        .stop()
        .then(() => client.close())
        .finally(unlock),
  };
}
