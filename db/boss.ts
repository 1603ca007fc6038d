import PgBoss from 'pg-boss';
import type { Database } from './database';

export const JOB_QUEUE = 'jobs';
export const CHORE_QUEUE = 'chores';

/** pg-boss sends some work as a script with a transaction of its own. As a block it is one statement, on any connection. */
function asOneStatement(text: string): string {
  const script = /^\s*BEGIN;(.*)COMMIT;\s*$/s.exec(text)?.[1];
  return script ? `DO $block$ BEGIN EXECUTE $script$${script}$script$; END $block$` : text;
}

function asParameter(value: unknown): unknown {
  if (Array.isArray(value)) return `{${value.join(',')}}`; // Lists hold only UUIDs.
  return value && typeof value === 'object' ? JSON.stringify(value) : (value ?? null);
}

/** pg-boss on this connection or transaction, of either engine. It starts no timers: the job runner calls it. */
export function bossOn(db: Database): PgBoss {
  const executeSql = async (text: string, values: unknown[] = []): Promise<{ rows: unknown[] }> => {
    const query = { sql: asOneStatement(text), params: values.map(asParameter) };
    const result = (await db._.session.prepareQuery(query, undefined, undefined, false).execute()) as
      | unknown[]
      | { rows: unknown[] };
    return Array.isArray(result) ? { rows: result } : result;
  };
  return new PgBoss({ db: { executeSql }, supervise: false, schedule: false });
}

/** Makes or upgrades pg-boss's own tables, in the schema `pgboss`. */
export async function installBoss(tx: Database): Promise<void> {
  const boss = await bossOn(tx).start();
  for (const name of [JOB_QUEUE, CHORE_QUEUE]) await boss.createQueue(name);
}
