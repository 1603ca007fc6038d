import { inFirm } from '@/db/database';
import type { FirmSettings } from '@/db/schema/hub';
import { HubError } from '@/lib/contract/error';
import type { RunningJob } from '@/lib/jobs/kind';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import { columnsOf, DEFAULT_SETTINGS, type ImportPlan, type ImportSettings } from '@/lib/map/plan';
import { settings as serverSettings } from '@/lib/runtime/settings';
import { stateOf } from '@/lib/store/firm-state';
import { importJob, type OnImport, type OpenImport, workFor } from './open-import';
import { loadOriginal } from './original';
import { reviseImport } from './revise';
import { withChoice } from './run/choices';
import { savedMappingsFor } from './saved-mappings';
import { findImport, type ImportRow } from './stored-import';
import type { ImportTasks } from './tasks';

type Rerun = OnImport<{ mapping: 'keep' | 'refresh' | 'model'; insist?: boolean; encoding?: string }>;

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
  await reviseImport(job, (open) => {
    if (fresh) mustNotBeUndone(open);
    const { settings } = open.row;
    const reread = encoding && fresh && { encoding, choices: choicesUnder(fresh.plan, open.row) };
    return {
      settings: { ...settings, ...fresh?.present, ...reread, insist: insist ?? settings.insist },
      earlier: fresh?.plan,
    };
  });
});

/** Accepts the held values of these columns, or of all, as they were read. */
export const confirmJob = importJob<OnImport<{ names?: string[] }>>('confirm', (job) =>
  reviseImport(job, (open) => {
    const { names } = job.input;
    mustNotBeUndone(open);
    const columns = open.row.plan.tables.flatMap((table) => table.columns.map((column) => ({ table, column })));
    const unknown = names?.find((name) => !columns.some(({ column }) => column.name === name));
    if (unknown !== undefined) throw new HubError(422, `The import has no column "${unknown}".`);
    const held = columns.filter(({ column }) => column.question && (!names || names.includes(column.name)));
    if (held.length === 0) return {};
    return {
      settings: held.reduce((chosen, placed) => withChoice(chosen, placed, { confirmed: true }), open.row.settings),
    };
  }),
);
