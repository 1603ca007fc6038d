import { log } from '@/lib/runtime/log';
import { inTurn } from '@/lib/runtime/turns';
import type { DiskUse } from './disk';
import { Engine } from './engine';

const RESTART_EVERY_MS = 5000;
/** No transaction is known to take a tenth as long. */
const STUCK_MS = 10 * 60_000;

interface QueryOptions {
  rowMode?: 'array' | 'object';
  parsers?: object;
}

interface Queryable {
  query<Row>(text: string, params?: unknown[], options?: QueryOptions): Promise<{ rows: Row[] }>;
}

const queriesOn = (engine: Engine): Queryable => ({
  query: <Row>(text: string, params: unknown[] = [], { rowMode, parsers = {} }: QueryOptions = {}) =>
    engine.call((calls) => calls.query(text, params, rowMode, Object.keys(parsers))) as Promise<{ rows: Row[] }>,
});

/** What Drizzle needs of PGlite. The one connection serves callers in turn, and an engine that has crashed starts again. */
export class EmbeddedClient implements Queryable {
  private failedStart?: { at: number; error: unknown };
  private busySince?: number;
  private isClosed = false;

  private constructor(
    private readonly folder: string,
    private engine: Engine,
  ) {}

  static async open(folder: string): Promise<EmbeddedClient> {
    return new EmbeddedClient(folder, await Engine.start(folder));
  }

  query<Row>(text: string, params?: unknown[], options?: QueryOptions): Promise<{ rows: Row[] }> {
    return this.alone((engine) => queriesOn(engine).query<Row>(text, params, options));
  }

  transaction<T>(work: (tx: Queryable) => Promise<T>): Promise<T> {
    return this.alone(async (engine) => {
      const { query } = queriesOn(engine);
      let isOver = false;
      await query('begin');
      try {
        const result = await work({
          query: (...call) => (isOver ? Promise.reject(new Error('The transaction is over')) : query(...call)),
        }).finally(() => (isOver = true));
        await query('commit');
        return result;
      } catch (error) {
        if (!engine.crash) await query('rollback');
        throw error;
      }
    });
  }

  /** Gives each query a transaction of its own, which begins with `setUp`. */
  stepwise(setUp: { sql: string; params: unknown[] }): Queryable {
    return {
      query: <Row>(text: string, params?: unknown[], options?: QueryOptions) =>
        this.transaction(async (tx) => {
          await tx.query(setUp.sql, setUp.params);
          return tx.query<Row>(text, params, options);
        }),
    };
  }

  diskUse(): Promise<DiskUse> {
    return this.alone((engine) => engine.call((calls) => calls.diskUse()));
  }

  /** Does not wait for its turn: an engine that is busy is well. */
  async ping(): Promise<void> {
    if (this.engine.crash || this.busySince === undefined) await this.query('select 1');
    else if (performance.now() - this.busySince > STUCK_MS) {
      throw Object.assign(new Error('The embedded database is stuck'), { code: 'ETIMEDOUT' });
    }
  }

  close(): Promise<void> {
    return inTurn(this.folder, 1, () => {
      this.isClosed = true;
      return this.engine.close();
    });
  }

  private alone<T>(work: (engine: Engine) => Promise<T>): Promise<T> {
    return inTurn(this.folder, 1, async () => {
      if (this.isClosed) throw new Error('The database is closed');
      if (this.engine.crash) await this.restart();
      this.busySince = performance.now();
      return work(this.engine).finally(() => (this.busySince = undefined));
    });
  }

  private async restart(): Promise<void> {
    if (this.failedStart && performance.now() - this.failedStart.at < RESTART_EVERY_MS) throw this.failedStart.error;
    log.error({ err: this.engine.crash }, 'the embedded database has stopped, and is started again');
    await this.engine.close();
    try {
      this.engine = await Engine.start(this.folder);
      this.failedStart = undefined;
    } catch (error) {
      this.failedStart = { at: performance.now(), error };
      throw error;
    }
  }
}
