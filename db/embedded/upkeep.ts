import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { log } from '@/lib/runtime/log';
import type { EmbeddedClient } from './client';

const EVERY_MS = 1000;
const VACUUM_AFTER_LOG_BYTES = 512 * 1024;
const CHECKPOINT_AFTER_LOG_BYTES = 64 * 1024 * 1024;
/** Up to this many rows and pieces of rows, rewriting the tables takes a few seconds. More wait for the night. */
const FEW_ROWS = 100_000;
const NIGHT_HOUR = 3;
const DAY_MS = 24 * 60 * 60_000;

const OWN_TABLES = `relkind = 'r' and relnamespace::regnamespace::text not in ('pg_catalog', 'information_schema')`;

/** What PostgreSQL's background processes would do, which the embedded engine lacks: vacuum and checkpoints. */
export class Upkeep {
  private vacuumedAt = 0;
  private checkpointedAt = 0;
  private hasSizedUp = false;
  private round?: Promise<void>;
  private readonly timer = setInterval(() => this.begin(), EVERY_MS).unref();

  /** `marker` is a file that exists while erased data may still be on the disk. */
  constructor(
    private readonly client: EmbeddedClient,
    private readonly marker: string,
  ) {}

  noteErased(): void {
    if (!existsSync(this.marker)) writeFileSync(this.marker, '');
    this.hasSizedUp = false;
  }

  /** Ends with one more round, so that a command that has erased something leaves none of it. */
  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.round;
    if (existsSync(this.marker)) await this.begin();
  }

  private begin(): Promise<void> {
    this.round ??= this.doWhatIsDue()
      .catch((error) => log.debug({ err: error }, 'the upkeep of the database failed'))
      .finally(() => (this.round = undefined));
    return this.round;
  }

  private async doWhatIsDue(): Promise<void> {
    const { logBytes } = await this.client.diskUse();
    // The count starts again when the engine does.
    if (Math.abs(logBytes - this.vacuumedAt) > VACUUM_AFTER_LOG_BYTES) {
      this.vacuumedAt = logBytes;
      await this.vacuum();
    }
    if (Math.abs(logBytes - this.checkpointedAt) > CHECKPOINT_AFTER_LOG_BYTES) {
      this.checkpointedAt = logBytes;
      await this.client.query('checkpoint');
    }
    if (existsSync(this.marker) && (await this.isTimeToScrub())) await this.scrub();
  }

  private async names(query: string): Promise<string[]> {
    return (await this.client.query<{ name: string }>(query)).rows.map(({ name }) => name);
  }

  /** One table at a time, so that requests are served in between. */
  private async vacuum(): Promise<void> {
    await this.client.query('select pg_stat_force_next_flush()');
    const worn = await this.names(
      'select relid::regclass::text as name from pg_stat_all_tables where n_dead_tup > 100 + n_live_tup / 20',
    );
    for (const name of worn) await this.client.query(`vacuum (process_toast false) ${name}`);
  }

  private async isTimeToScrub(): Promise<boolean> {
    const age = Date.now() - statSync(this.marker).mtimeMs;
    if (age > DAY_MS || (new Date().getHours() === NIGHT_HOUR && age > DAY_MS / 24)) return true;
    if (this.hasSizedUp) return false;
    this.hasSizedUp = true;
    await this.vacuum();
    const { rows } = await this.client.query<{ count: number }>(
      'select sum(greatest(n_live_tup, reltuples))::float8 as count from pg_stat_all_tables join pg_class on oid = relid',
    );
    return (rows[0]?.count ?? 0) < FEW_ROWS;
  }

  /** A plain vacuum leaves the bytes of deleted rows in their pages. This writes every table anew, and drops the log. */
  private async scrub(): Promise<void> {
    this.hasSizedUp = true;
    try {
      const tables = await this.names(
        `select oid::regclass::text as name from pg_class where ${OWN_TABLES} and pg_indexes_size(oid) + pg_relation_size(oid) > 0`,
      );
      for (const name of tables) await this.client.query(`vacuum full ${name}`);
      await this.client.query('select pg_switch_wal()');
      await this.client.query('checkpoint');
    } catch (error) {
      log.warn({ err: error }, 'erased data could not be cleared from the disk; this is tried again within a day');
      writeFileSync(this.marker, '');
      return;
    }
    // Something that was erased meanwhile needs another round.
    if (this.hasSizedUp) rmSync(this.marker, { force: true });
  }
}
