import { inFirm } from '@/db/database';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import { HubError } from '@/lib/http/error';
import { withChoice } from '@/lib/pipeline/choices';
import { hasIsinColumn, type ImportPlan, type ImportSettings } from '@/lib/pipeline/plan';
import { settings as serverSettings } from '@/lib/runtime/settings';
import { withWorker } from '@/lib/worker/with-worker';
import { markChanged } from '../firm-state';
import { savedMappingsOf } from '../saved-mappings';
import { runColumns } from './import-file';
import { loadOriginal } from './original';
import { auditStamp, findImport, updateImport, withdraw } from './store';
import { asUnprocessable, changeImport, type Workbench } from './workbench';

/** Runs an import again in its place, under these settings. Later imports and edits stay on top of it. */
export async function runAgain(
  { actor, tx, row, jobs }: Workbench,
  settings: ImportSettings,
  earlier = row.plan,
): Promise<void> {
  await jobs.survey(await loadOriginal(tx, row));
  const plan = await jobs.plan(settings, { earlier });
  if (row.status === 'applied' && !hasIsinColumn(plan)) {
    throw new HubError(422, 'The file needs an ISIN column. Map another column to ISIN instead, or undo the import.');
  }
  const before = await withdraw(tx, row);
  const outcome = hasIsinColumn(plan) ? await jobs.run(plan, settings, row.position) : undefined;
  const again = new Set(outcome?.isins);
  await jobs.refold(before.filter((isin) => !again.has(isin)));
  await markChanged(tx, row.firmId, true);
  await updateImport(tx, row, { ...runColumns(plan, outcome), settings, auditedAt: await auditStamp(tx, row.firmId) });
  await logActivity(tx, actor, 'import.rerun', { file: row.filename });
}

export function mustNotBeUndone({ row }: Workbench): void {
  if (row.status === 'undone') throw new HubError(409, 'This import was undone. Run it again first.');
}

/** Matches the columns anew. The model is asked here, as it must never be inside a transaction. */
async function freshPlan({ firmId }: Actor, id: string, useModel: boolean): Promise<ImportPlan> {
  const { row, bytes, saved } = await inFirm(firmId, async (tx) => {
    const found = await findImport(tx, firmId, id);
    return { row: found, bytes: await loadOriginal(tx, found), saved: await savedMappingsOf(tx, firmId) };
  });
  const level = useModel && row.settings.level === 'minimal' ? 'moderate' : row.settings.level;
  return withWorker(
    async ({ jobs }) => {
      await jobs.survey(bytes);
      return jobs.plan({ ...row.settings, level }, { saved, model: useModel ? serverSettings().model : undefined });
    },
    { firmId },
  ).catch(asUnprocessable);
}

export async function rerun(
  actor: Actor,
  id: string,
  options: { mapping: 'keep' | 'refresh' | 'model'; insist?: boolean },
): Promise<void> {
  const fresh = options.mapping === 'keep' ? undefined : await freshPlan(actor, id, options.mapping === 'model');
  await changeImport(actor, id, (bench) => {
    const { settings } = bench.row;
    return runAgain(bench, { ...settings, insist: options.insist ?? settings.insist }, fresh);
  });
}

/** Accepts the held values of these columns, or of all, as they were read. */
export function confirmHeld(actor: Actor, id: string, names?: string[]): Promise<void> {
  return changeImport(actor, id, async (bench) => {
    mustNotBeUndone(bench);
    const columns = bench.row.plan.tables.flatMap((table) => table.columns.map((column) => ({ table, column })));
    const unknown = names?.find((name) => !columns.some(({ column }) => column.name === name));
    if (unknown !== undefined) throw new HubError(422, `The import has no column "${unknown}".`);
    const held = columns.filter(({ column }) => column.question && (!names || names.includes(column.name)));
    if (held.length === 0) return;
    await runAgain(
      bench,
      held.reduce((settings, placed) => withChoice(settings, placed, { confirmed: true }), bench.row.settings),
    );
  });
}
