import { inFirm } from '@/db/database';
import type { FirmSettings } from '@/db/schema/hub';
import { logActivity } from '@/lib/accounts/activity';
import { HubError } from '@/lib/contract/error';
import type { RunningJob } from '@/lib/jobs/kind';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import { columnsOf, DEFAULT_SETTINGS, hasIsinColumn, type ImportPlan, type ImportSettings } from '@/lib/map/plan';
import { settings as serverSettings } from '@/lib/runtime/settings';
import { markChanged, stateOf } from '@/lib/store/firm-state';
import { bringBack } from '@/lib/store/set-aside';
import { runColumns } from './import-file';
import { changeImport, importJob, type OnImport, type OpenImport, workFor } from './open-import';
import { loadOriginal } from './original';
import { withChoice } from './run/choices';
import { savedMappingsFor } from './saved-mappings';
import { expectedIsins, sourceOf } from './sources';
import { auditStamp, findImport, type ImportRow, updateImport, withdraw } from './stored-import';
import type { ImportTasks } from './tasks';

type Rerun = OnImport<{ mapping: 'keep' | 'refresh' | 'model'; insist?: boolean; encoding?: string }>;

/** Runs an import again in its place, under these settings. Later imports and edits stay on top of it. */
export async function runAgain(
  { actor, tx, row, tasks }: OpenImport,
  settings: ImportSettings,
  earlier = row.plan,
): Promise<void> {
  await tasks.profile(await loadOriginal(tx, row), {
    fileName: row.filename,
    chosen: settings.encoding,
    earlier: earlier.encoding,
  });
  const plan = await tasks.plan(settings, { earlier });
  if (row.status === 'applied' && !hasIsinColumn(plan)) {
    throw new HubError(422, 'The file needs an ISIN column. Map another column to ISIN instead, or undo the import.');
  }
  const before = await withdraw(tx, row);
  const source = await sourceOf(tx, { ...row, plan });
  await updateImport(tx, row, { source });
  const expected = await expectedIsins(tx, row.firmId, plan);
  const outcome = hasIsinColumn(plan)
    ? await tasks.run(plan, settings, { source, isAgain: true, expected })
    : undefined;
  const again = new Set(outcome?.isins);
  const restored = await bringBack(tx, row, [...again]);
  await updateImport(tx, row, { ...runColumns(plan, outcome), settings });
  await tasks.refold([...before.filter((isin) => !again.has(isin)), ...restored]);
  await markChanged(tx, row.firmId, true);
  // The run's audit saw nothing of what was brought back.
  await updateImport(tx, row, { auditedAt: restored.length > 0 ? '' : await auditStamp(tx, row.firmId) });
  await logActivity(tx, actor, 'import.rerun', { file: row.filename });
}

export function mustNotBeUndone({ row }: Pick<OpenImport, 'row'>): void {
  if (row.status === 'undone') throw new HubError(409, 'This import was undone. Run it again first.');
}

/** Matches the columns anew. The model is asked here, as it must never be inside a transaction. */
async function matchAnew(job: RunningJob<Rerun>): Promise<{ plan: ImportPlan; present?: FirmSettings }> {
  const { firmId } = job.actor;
  const { id, mapping, encoding } = job.input;
  const useModel = mapping === 'model';
  const { row, bytes, saved, state } = await inFirm(firmId, async (tx) => {
    const found = await findImport(tx, firmId, id);
    mustNotBeUndone({ row: found });
    return {
      row: found,
      state: await stateOf(tx, firmId),
      bytes: await loadOriginal(tx, found),
      saved: await savedMappingsFor(tx, firmId, found.sender),
    };
  });
  const { threshold, qualityThreshold, level } = state.settings ?? DEFAULT_SETTINGS;
  const present = mapping === 'keep' ? undefined : { threshold, qualityThreshold, level };
  return withWorker(async ({ tasks }: LeasedWorker<ImportTasks>) => {
    await tasks.profile(bytes, {
      fileName: row.filename,
      chosen: encoding ?? row.settings.encoding,
      earlier: row.plan.encoding,
    });
    const model = useModel ? serverSettings().model : undefined;
    return { plan: await tasks.plan({ ...row.settings, ...present }, { saved, model, replaced: row.plan }), present };
  }, workFor(job));
}

/** A user's choices stay with their columns when another encoding changes the letters of a header. */
function choicesUnder(fresh: ImportPlan, { plan, settings }: ImportRow): ImportSettings['choices'] {
  const [before, after] = [columnsOf(plan), columnsOf(fresh)];
  if (before.length !== after.length) return settings.choices;
  const names = new Map(before.map(({ name }, index) => [name, after[index]?.name]));
  return settings.choices.map(({ column, choice }) => ({ column: names.get(column) ?? column, choice }));
}

export const rerunJob = importJob<Rerun>('rerun', async (job) => {
  const { mapping, encoding, insist } = job.input;
  const fresh = mapping === 'keep' && !encoding ? undefined : await matchAnew(job);
  await changeImport(job, (open) => {
    if (fresh) mustNotBeUndone(open);
    const { settings } = open.row;
    const reread = encoding && fresh && { encoding, choices: choicesUnder(fresh.plan, open.row) };
    return runAgain(
      open,
      { ...settings, ...fresh?.present, ...reread, insist: insist ?? settings.insist },
      fresh?.plan,
    );
  });
});

/** Accepts the held values of these columns, or of all, as they were read. */
export const confirmJob = importJob<OnImport<{ names?: string[] }>>('confirm', (job) =>
  changeImport(job, async (open) => {
    const { names } = job.input;
    mustNotBeUndone(open);
    const columns = open.row.plan.tables.flatMap((table) => table.columns.map((column) => ({ table, column })));
    const unknown = names?.find((name) => !columns.some(({ column }) => column.name === name));
    if (unknown !== undefined) throw new HubError(422, `The import has no column "${unknown}".`);
    const held = columns.filter(({ column }) => column.question && (!names || names.includes(column.name)));
    if (held.length === 0) return;
    await runAgain(
      open,
      held.reduce((settings, placed) => withChoice(settings, placed, { confirmed: true }), open.row.settings),
    );
  }),
);
