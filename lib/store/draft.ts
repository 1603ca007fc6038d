import { and, eq, notExists, type SQL, sql } from 'drizzle-orm';
import { type Database, database, inFirm, selectRows } from '@/db/database';
import { drafts } from '@/db/schema/hub';
import { jobs } from '@/db/schema/jobs';
import { inTurn } from '@/lib/runtime/turns';
import { wireStore } from './database-store';
import { amongIsins, isinArray } from './sql';
import type { WireRows, WireStore, WireUpdates } from './wire';
import {
  contributionRows,
  fundRows,
  isRestated,
  RECORD_COLUMNS,
  REPLACING_RECORDS,
  RESTATING,
  recordRows,
  restatedRows,
  saveContributions,
  saveFunds,
  saveRemovals,
  withdraw,
} from './writes';

const DISCARDED_AT_ONCE = 2000;

interface FundRow {
  isin: string;
  name: string | null;
  fundKey: string | null;
}

const isLeaseOf = (id: SQL | string): SQL => sql`${jobs.status} = 'running' and ${jobs.lease} = ${id}`;

/** Whose contributions a change adds, and the imports whose present ones it withdraws. */
export interface Authorship {
  author: { position: number; importId: string };
  withdrawn?: string[];
}

/**
 * A job's work, saved in short transactions and seen by nobody until it is published. New rows go straight into their
 * tables, whose row policy hides them; so publishing only has to copy the rows that replace others.
 * Its id is the lease of the job's run, and that of the import if the run makes one.
 */
export class Draft implements WireStore {
  private readonly renamed: FundRow[] = [];
  private readonly removals: Pick<WireUpdates, 'gone' | 'dropped'> = { gone: [], dropped: [] };

  private constructor(
    private readonly firmId: string,
    private readonly id: string,
    private readonly authorship: Authorship,
  ) {}

  static async begin(firmId: string, id: string, authorship: Authorship): Promise<Draft> {
    const draft = new Draft(firmId, id, authorship);
    await draft.write((tx) => tx.insert(drafts).values({ firmId, id }));
    return draft;
  }

  readonly shareClasses: WireStore['shareClasses'] = (...asked) => this.read((store) => store.shareClasses(...asked));
  readonly histories: WireStore['histories'] = (...asked) => this.read((store) => store.histories(...asked));
  readonly contributed: WireStore['contributed'] = (...asked) => this.read((store) => store.contributed(...asked));

  readonly restate: WireStore['restate'] = (isins, restated) =>
    this.write((tx) =>
      tx.execute(sql`insert into draft_contributions (firm_id, draft, isin, standard, position, contribution, changes)
        select ${this.firmId}, ${this.id}, r.* from ${restatedRows(restated)}, contributions c
        where ${amongIsins(sql`c.isin`, isins)} and ${isRestated(this.firmId)}`),
    );

  readonly save = (updates: WireUpdates): Promise<void> =>
    this.write(async (tx) => {
      const { firmId, id } = this;
      const funds = await selectRows<FundRow & { isSame: boolean | null }>(
        tx,
        sql`select f.*, (
          select (o.name, o.fund_key) is not distinct from (f.name, f."fundKey")
          from funds o where o.firm_id = ${firmId} and o.isin = f.isin
        ) as "isSame" from ${fundRows(updates.funds)}`,
      );
      const added = funds.filter(({ isSame }) => isSame === null).map(({ isin }) => isin);
      const isAdded = added.length === funds.length ? sql`true` : sql`isin = any(${isinArray(added)})`;
      const saveRecords = (table: SQL, test: SQL): Promise<unknown> =>
        tx.execute(sql`insert into ${table} (firm_id, draft, ${RECORD_COLUMNS})
          select ${firmId}, ${id}, r.* from ${recordRows(updates.records)} where ${test}`);
      if (added.length > 0) {
        await tx.execute(sql`insert into funds (firm_id, draft, isin, name, fund_key)
          select ${firmId}, ${id}, f.* from ${fundRows(updates.funds)} where ${isAdded}`);
        await saveRecords(sql`records`, isAdded);
      }
      if (added.length < funds.length) await saveRecords(sql`draft_records`, sql`not (${isAdded})`);
      await this.saveContributions(tx, updates.contributions);
      this.renamed.push(...funds.filter(({ isSame }) => isSame === false));
      this.removals.gone.push(...updates.gone);
      this.removals.dropped.push(...updates.dropped);
    });

  /** Needs the firm's lock. */
  async publish(tx: Database): Promise<void> {
    const { firmId, id } = this;
    const { author, withdrawn = [] } = this.authorship;
    await tx.update(drafts).set({ isHidden: false }).where(eq(drafts.id, id));
    await withdraw(tx, firmId, withdrawn);
    if (author.importId !== id) await this.publishContributions(tx);
    await saveRemovals(tx, firmId, this.removals, author);
    if (this.renamed.length > 0) await saveFunds(tx, firmId, JSON.stringify(this.renamed));
    await tx.execute(sql`insert into records (firm_id, ${RECORD_COLUMNS})
      select firm_id, ${RECORD_COLUMNS} from draft_records where draft = ${id} ${REPLACING_RECORDS}`);
  }

  /** The row policy hides only those of the import that the draft makes. */
  private async saveContributions(tx: Database, rows: WireRows): Promise<void> {
    const { firmId, id } = this;
    const { author } = this.authorship;
    if (author.importId === id || rows.documents === '') return saveContributions(tx, firmId, rows, author);
    await tx.execute(sql`insert into draft_contributions (firm_id, draft, position, import_id, isin, standard, changes, contribution)
      select ${firmId}, ${id}, ${author.position}, ${author.importId}, c.* from ${contributionRows(rows)}`);
  }

  private async publishContributions(tx: Database): Promise<void> {
    const columns = sql`firm_id, position, import_id, isin, standard, changes, contribution`;
    await tx.execute(sql`${RESTATING} from draft_contributions r
      where r.draft = ${this.id} and r.import_id is null and ${isRestated(this.firmId)}`);
    await tx.execute(sql`insert into contributions (${columns})
      select ${columns} from draft_contributions where draft = ${this.id} and import_id is not null`);
  }

  /** One at a time, so that a job takes one connection. */
  private transact<T>(work: (tx: Database) => Promise<T>): Promise<T> {
    return inTurn(`draft ${this.id}`, 1, () => inFirm(this.firmId, work));
  }

  private read<T>(work: (store: WireStore) => Promise<T>): Promise<T> {
    return this.transact((tx) => work(wireStore(tx, this.firmId, undefined, this.authorship.withdrawn)));
  }

  /** The lease cannot end during the transaction, so nothing is added to a draft that is being discarded. */
  private write(work: (tx: Database) => Promise<unknown>): Promise<void> {
    return this.transact(async (tx) => {
      const leased = await tx.select({ id: jobs.id }).from(jobs).where(isLeaseOf(this.id)).for('key share');
      if (leased.length === 0) throw new Error('The job was cancelled, or is left to another run');
      await work(tx);
    });
  }
}

/** Says whether any rows are left. They are in view only within this transaction. */
async function discardSome(tx: Database, firmId: string, id: string): Promise<boolean> {
  const isOwn = eq(drafts.id, id);
  const hidden = await tx.update(drafts).set({ isHidden: false }).where(and(isOwn, drafts.isHidden)).returning();
  const deletesSome = async (table: SQL, test: SQL): Promise<boolean> => {
    const some = sql`select ctid from ${table} where firm_id = ${firmId} and ${test} limit ${DISCARDED_AT_ONCE}`;
    return (await selectRows(tx, sql`delete from ${table} where ctid = any(array(${some})) returning 1`)).length > 0;
  };
  const isUnfinished =
    hidden.length > 0 &&
    ((await deletesSome(sql`contributions`, sql`import_id = ${id}`)) ||
      (await deletesSome(sql`funds`, sql`draft = ${id}`)));
  if (isUnfinished) await tx.update(drafts).set({ isHidden: true }).where(isOwn);
  else await tx.delete(drafts).where(isOwn);
  return isUnfinished;
}

/** Deletes a draft in short transactions, with its rows unless it was published. */
export async function discardDraft(firmId: string, id: string): Promise<void> {
  while (await inFirm(firmId, (tx) => discardSome(tx, firmId, id)));
}

/** Discards what runs that were cut off have left, for one firm or for all. */
export async function discardLeftDrafts(firmId?: string): Promise<void> {
  const db = await database();
  const itsRun = db
    .select({ id: jobs.id })
    .from(jobs)
    .where(isLeaseOf(sql`${drafts.id}`));
  const left = await db
    .select()
    .from(drafts)
    .where(and(firmId ? eq(drafts.firmId, firmId) : undefined, notExists(itsRun)));
  for (const draft of left) await discardDraft(draft.firmId, draft.id);
}
