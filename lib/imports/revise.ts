import { inFirm } from '@/db/database';
import { logActivity } from '@/lib/accounts/activity';
import { HubError } from '@/lib/contract/error';
import type { RunningJob } from '@/lib/jobs/kind';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import { hasIsinColumn, type ImportPlan, type ImportSettings } from '@/lib/map/plan';
import type { Source } from '@/lib/record/contribution';
import { markChanged } from '@/lib/store/firm-state';
import { bringBack } from '@/lib/store/set-aside';
import { makeChange } from '@/lib/store/staged-change';
import { withdraw } from '@/lib/store/writes';
import { isLargeFile, runColumns } from './import-file';
import { authorOf, haveManyIsins, type OnImport, type OpenImport, openImport, workFor } from './open-import';
import { loadOriginal } from './original';
import type { ImportOutcome } from './run/run-import';
import { expectedIsins, sourceOf } from './sources';
import { auditStamp, findImport, isinsOf, updateImport } from './stored-import';
import type { ImportTasks } from './tasks';

/** What a job does to a stored import. */
export interface Revision {
  /** It runs again in its place under these, with later imports and edits still on top of it. */
  settings?: ImportSettings;
  /** The plan whose mapping it then keeps, if not its own. */
  earlier?: ImportPlan;
  /** What else is saved with it. Gives the job's result. */
  save?(open: OpenImport): Promise<unknown>;
}

/** An import that is about to run again. Its file is open in the worker. */
interface Prepared {
  settings: ImportSettings;
  plan: ImportPlan;
  source: Source;
  expected: string[];
  /** The ISINs that it has had so far. */
  before: string[];
}

async function prepare(
  { tx, row, tasks }: OpenImport,
  settings: ImportSettings,
  earlier = row.plan,
): Promise<Prepared> {
  const encoding = { fileName: row.filename, chosen: settings.encoding, earlier: earlier.encoding };
  await tasks.profile(await loadOriginal(tx, row), encoding);
  const plan = await tasks.plan(settings, { earlier });
  if (row.status === 'applied' && !hasIsinColumn(plan)) {
    throw new HubError(422, 'The file needs an ISIN column. Map another column to ISIN instead, or undo the import.');
  }
  const source = await sourceOf(tx, { ...row, plan });
  const [expected, before] = [await expectedIsins(tx, row.firmId, plan), await isinsOf(tx, row.firmId, [row.id])];
  return { settings, plan, source, expected, before };
}

/** On histories that lack the import's present contributions. */
async function run(
  tasks: ImportTasks,
  { plan, settings, source, expected, before }: Prepared,
): Promise<ImportOutcome | undefined> {
  const outcome = hasIsinColumn(plan)
    ? await tasks.run(plan, settings, { source, isAgain: true, expected })
    : undefined;
  const again = new Set(outcome?.isins);
  await tasks.refold(before.filter((isin) => !again.has(isin)));
  return outcome;
}

async function finish(
  { actor, tx, row, tasks }: OpenImport,
  { plan, settings, source }: Prepared,
  outcome?: ImportOutcome,
): Promise<void> {
  const restored = await bringBack(tx, row, outcome?.isins ?? []);
  await markChanged(tx, row.firmId, true);
  // The run's audit saw nothing of what was brought back.
  const auditedAt = restored.length > 0 ? '' : await auditStamp(tx, row.firmId);
  await updateImport(tx, row, { ...runColumns(plan, outcome), settings, source, auditedAt });
  await tasks.refold(restored);
  await logActivity(tx, actor, 'import.rerun', { file: row.filename });
}

/** Runs an import again within the transaction of a larger change. */
export async function runAgain(open: OpenImport, settings: ImportSettings): Promise<void> {
  const prepared = await prepare(open, settings);
  await withdraw(open.tx, open.row.firmId, [open.row.id]);
  await finish(open, prepared, await run(open.tasks, prepared));
}

/** Makes the revision that `decide` gives, whole or not at all. `decide` only reads, and may be asked twice. */
export async function reviseImport(
  job: RunningJob<OnImport>,
  decide: (open: OpenImport) => Revision | Promise<Revision>,
): Promise<void> {
  const { actor, input, lease } = job;
  const found = await inFirm(actor.firmId, (tx) => findImport(tx, actor.firmId, input.id));
  return withWorker(
    (worker: LeasedWorker<ImportTasks>) =>
      makeChange(actor.firmId, lease, {
        isLarge: isLargeFile(found.plan) || haveManyIsins([found]),
        async begin(tx) {
          const open = await openImport({ ...worker, actor }, tx, found.id);
          const { settings, earlier, save } = await decide(open);
          const prepared = settings && (await prepare(open, settings, earlier));
          return { author: authorOf(found), withdrawn: prepared && [found.id], prepared, save };
        },
        async work(store, { prepared }) {
          worker.use(store);
          return prepared && run(worker.tasks, prepared);
        },
        async commit(tx, { prepared, save }, outcome) {
          const open = await openImport({ ...worker, actor }, tx, found.id);
          if (prepared) await finish(open, prepared, outcome);
          await job.finish(tx, await save?.(open));
        },
      }),
    workFor(job),
  );
}
